#pragma once

#include "core/base/Parallel.h"
#include "core/model/Project.h"

#include <QStringList>

#include <expected>
#include <set>

namespace propscope {

struct LoadRequest {
    /// Folders, descriptors or files of any supported format.
    QStringList paths;
    /// Overrides the project's own.
    std::optional<EngineVersion> version;
    QString engineFolder;
    /// Zero means one thread a core.
    int jobs = 0;
    /// Files that are named one by one may all lack Unreal code, as those of a commit may.
    bool acceptsPlainFiles = false;
    /// They declare nothing, and can be most of a project's files. See ProjectInfo::lacksExternalActors.
    bool skipsExternalActors = false;

    bool operator==(const LoadRequest&) const = default;
};

/// Absolute, in UTF-8: files that were written, and folders in which something was made, renamed or deleted.
using ChangedPaths = std::set<std::string, std::less<>>;

struct LoadFailure {
    Message message;
    bool cancelled = false;
};

/// Finds, reads and links. A file of `previous` is read again only if it is among `changed`, or if its size or time
/// differs.
std::expected<ProjectPtr, LoadFailure> loadProject(const LoadRequest& request, const JobLink& link = {},
                                                   const ProjectPtr& previous = {}, const ChangedPaths& changed = {});

} // namespace propscope
