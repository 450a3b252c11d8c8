#pragma once

#include "core/workspace/discovery/Descriptor.h"
#include "core/workspace/reading/FileReading.h"
#include "core/workspace/settings/Config.h"

#include <functional>

namespace propscope {

struct Discovery {
    /// Without contents, but for the folders, links and descriptors that stand here for a diagnostic.
    std::vector<SourceFile> files;
    /// One for each file.
    std::vector<FileRole> roles;
    /// Those that enclose the opened paths, then those inside them, shallowest first.
    std::vector<Descriptor> descriptors;
    std::vector<std::string> folders;
    bool lacksExternalActors = false;
};

struct SearchSettings {
    /// The folder that paths are made relative to.
    QString root;
    /// Of an installed engine only the headers are wanted.
    Origin origin = Origin::Project;
    const Config& config;
    int jobs = 0;
    const std::function<bool()>& cancelled;
    /// The .uproject files that were named. If there are any, other projects are left out.
    QStringList projects;
    bool skipsExternalActors = false;
};

/// Finds the files worth reading in each of `paths`, which are absolute folders or files. They come sorted by path.
Discovery discover(const QStringList& paths, const SearchSettings& settings);

} // namespace propscope
