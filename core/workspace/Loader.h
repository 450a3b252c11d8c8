#pragma once

#include "core/model/Project.h"
#include "core/workspace/Discovery.h"

#include <QStringList>

#include <expected>
#include <functional>

namespace propscope {

struct LoadRequest {
    /// Folders, descriptors or files of any supported format.
    QStringList paths;
    /// Overrides the project's own.
    std::optional<EngineVersion> version;
    QString engineFolder;
    /// Zero means one thread a core.
    int jobs = 0;
};

/// Both functions are optional, and are called from worker threads.
struct LoadObserver {
    std::function<void(std::size_t done, std::size_t total)> progress;
    std::function<bool()> cancelled;
};

struct LoadFailure {
    Message message;
    bool cancelled = false;
};

/// Finds, reads and links. With `previous`, files whose size and time are unchanged are not read again.
std::expected<ProjectPtr, LoadFailure> loadProject(const LoadRequest& request, const LoadObserver& observer = {},
                                                   const ProjectPtr& previous = {});

/// The files that loadProject would find in the folders that `enters` admits, unread. Empty where it would fail.
Discovery searchPartOfProject(const LoadRequest& request, FolderFilter enters);

} // namespace propscope
