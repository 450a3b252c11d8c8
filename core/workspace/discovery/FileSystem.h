#pragma once

#include "core/model/SourceFile.h"

#include <optional>

namespace propscope {

/// A link to a file counts as a file. A junction counts as a link. `Other` is a pipe, a socket or a device.
enum class EntryKind : std::uint8_t { File, Folder, LinkedFolder, BrokenLink, Other };

struct FolderEntry {
    std::string name;
    EntryKind kind = EntryKind::File;

    bool operator==(const FolderEntry&) const = default;
};

using FolderEntries = std::vector<FolderEntry>;

/// By name. No value if the folder cannot be read. Paths are UTF-8.
std::optional<FolderEntries> listFolder(const std::string& path);

/// Zero for a file that does not exist.
FileStamp stampOf(const std::string& absolutePath);

} // namespace propscope
