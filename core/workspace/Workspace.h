#pragma once

#include "core/base/jobs/WatchedJob.h"
#include "core/workspace/ProjectUses.h"
#include "core/workspace/Snapshot.h"
#include "core/workspace/watch/ProjectWatcher.h"

#include <QDateTime>

namespace propscope {

enum class LoadCause : std::uint8_t {
    /// Another project.
    Open,
    /// The same project, on request or with other settings.
    Reload,
    /// The same project, because a file changed.
    FileChange,
};

/// Work that takes a core leaves a new snapshot this long to be painted first.
inline constexpr std::chrono::milliseconds kFirstPaint(60);

/// The open project. It turns each set of changed paths into the next snapshot, in the background. Until a load has
/// succeeded, whatever was open stays open.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(int watchBudget = ProjectWatcher::kDefaultBudget);

    void open(const LoadRequest& request);
    /// The same request reads every file anew. Another one reads only what it or the disk makes necessary.
    void reload(const LoadRequest& request);
    /// Takes in changes without waiting for the watcher, such as an edit that was just written.
    void refresh(const ChangedPaths& changed = {});
    /// Call when the window gains focus: it catches up if a change may have been missed.
    void refreshIfUnwatched();
    void close();

    /// Null while nothing is open.
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// Those of snapshot(). Null until they are indexed, which starts once it is loaded.
    ProjectUsesPtr uses() const { return m_usesAreCurrent ? m_uses : nullptr; }
    /// Starts anew, as after a cancel.
    void index();
    /// The one that gave snapshot().
    const LoadRequest& request() const { return m_request; }
    /// An engine that this machine has registered for the project, if none is in use.
    const QString& installedEngine() const { return m_installedEngine; }
    WatchedJob& job() { return m_job; }
    WatchedJob& indexingJob() { return m_indexing; }
    ProjectWatcher& watcher() { return m_watcher; }

signals:
    void loaded(propscope::LoadCause cause);
    void indexed();
    void failed(const QString& reason);
    void closed();

private:
    struct Task {
        LoadRequest request;
        LoadCause cause = LoadCause::Open;
        /// Null if every file is to be read.
        SnapshotPtr previous;
        ChangedPaths changed;
    };
    struct Outcome {
        std::expected<ProjectPtr, LoadFailure> project;
        /// Null if the project is just as before.
        SnapshotPtr snapshot;
        QString installedEngine;
        QDateTime started;
        /// No folder was searched.
        bool changedFilesOnly = false;
    };

    static Outcome read(const Task& task, const JobLink& link);
    void start(Task task, WatchedJob& job);
    void finish(const Task& task, const Outcome& outcome);
    void startWorkBehindPaint();
    void fail(const Task& task, const QString& reason);

    SnapshotPtr m_snapshot;
    /// Kept after the next snapshot has come, so that unchanged files are not read again.
    ProjectUsesPtr m_uses;
    bool m_usesAreCurrent = false;
    LoadRequest m_request;
    QString m_installedEngine;
    /// Not yet part of a snapshot.
    ChangedPaths m_changed;
    /// A file changed while a load was running, perhaps after it had been read.
    bool m_stale = false;
    /// The reload for a change has not succeeded yet: it may have failed or been cancelled.
    bool m_behind = false;
    /// Why the files on disk cannot be loaded at present.
    QString m_failure;
    QTimer m_retry;
    /// It starts what the next three say.
    QTimer m_afterPaint;
    /// A project to watch, and when its load began. Changes since then are not missed.
    std::pair<ProjectPtr, QDateTime> m_unwatched;
    bool m_indexIsDue = false;
    bool m_sweepIsDue = false;
    WatchedJob m_job;
    /// The full load that follows a small change unseen. It seldom finds more, so any other load takes its place.
    WatchedJob m_sweep;
    WatchedJob m_indexing;
    ProjectWatcher m_watcher;
};

} // namespace propscope
