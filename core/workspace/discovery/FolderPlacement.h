#pragma once

#include "core/workspace/discovery/FileSystem.h"

namespace propscope {

/// What the folders above a file make of it, as UnrealBuildTool and the editor see them.
struct FolderPlacement {
    /// Where the folder stands in the layout of a project or plugin.
    enum class Level : std::uint8_t { Other, Source, Platforms, Module };

    std::string module;
    std::string plugin;
    /// The package path of the folder, once inside a Content folder.
    std::string package;
    /// The mount point that a Content folder would have.
    std::string mountPoint = "/Game";
    /// Of the platform extension that the folder lies in.
    std::string platform;
    Level level = Level::Other;
    /// A .ubtignore file lies in the folder or above it.
    bool isIgnoredByBuild = false;

    FolderPlacement entered(const std::string& folderName) const;
    /// Takes in the .Build.cs, .uplugin, .uproject and .ubtignore files that lie in the folder.
    void notice(const FolderEntries& entries);
    /// Whether a search passes over the subfolder: it is hidden, or holds what the build or the editor wrote.
    bool skips(Text folderName) const;
};

} // namespace propscope
