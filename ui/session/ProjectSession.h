#pragma once

#include "core/workspace/Loader.h"
#include "ui/catalog/Catalog.h"
#include "ui/live/ProjectWatcher.h"
#include "ui/widgets/WatchedJob.h"

#include <QDateTime>

namespace propscope::ui {

enum class LoadCause : std::uint8_t {
    /// Another project.
    Open,
    /// The same project, on request or with other settings.
    Reload,
    /// The same project, because a file changed.
    FileChange,
};

/// The open project. It loads in the background and follows the files on disk. Until a load has succeeded,
/// whatever was open stays open.
class ProjectSession : public QObject {
    Q_OBJECT

public:
    explicit ProjectSession(int watchBudget = ProjectWatcher::kDefaultBudget);

    void open(const LoadRequest& request);
    /// Reads again only what the changed request or the disk makes necessary.
    void reload(const LoadRequest& request);
    void close();
    /// Call when the window gains focus: it catches up if a change may have been missed.
    void refreshIfUnwatched();

    /// Null while nothing is open.
    const CatalogPtr& catalog() const { return m_catalog; }
    /// The one that gave catalog().
    const LoadRequest& request() const { return m_request; }
    /// An engine that this machine has registered for the project, if none is in use.
    const QString& installedEngine() const { return m_installedEngine; }
    WatchedJob& job() { return m_job; }
    ProjectWatcher& watcher() { return m_watcher; }

signals:
    void loaded(propscope::ui::LoadCause cause);
    void failed(const QString& reason);
    void closed();

private:
    struct Outcome {
        std::expected<ProjectPtr, LoadFailure> project;
        /// Null if the project is just as before.
        CatalogPtr catalog;
        QString installedEngine;
        QDateTime started;
        /// Only touched folders were searched.
        bool changedFilesOnly = false;
    };

    static Outcome read(const LoadRequest& request, LoadCause cause, const ProjectPtr& previous, const JobLink& link);
    static std::optional<Outcome> readChangedFiles(const LoadRequest& request, const Project& previous,
                                                   const FolderPaths& touched);
    void start(const LoadRequest& request, LoadCause cause);
    void finish(const LoadRequest& request, LoadCause cause, const Outcome& outcome);
    void refresh();
    void sweep();

    CatalogPtr m_catalog;
    LoadRequest m_request;
    QString m_installedEngine;
    /// A file changed while a load was running, perhaps after it had been read.
    bool m_stale = false;
    /// The reload for a change has not succeeded yet: it may have failed or been cancelled.
    bool m_behind = false;
    bool m_failedLast = false;
    WatchedJob m_job;
    /// The full load that follows a small change unseen. It seldom finds more, so any other load takes its place.
    WatchedJob m_sweep;
    ProjectWatcher m_watcher;
};

} // namespace propscope::ui
