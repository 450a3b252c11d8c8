#include "core/workspace/Workspace.h"

#include "core/checks/Checks.h"
#include "core/workspace/Indexing.h"
#include "core/workspace/ProjectChoice.h"
#include "core/workspace/editing/Triage.h"
#include "core/workspace/engine/EngineLocator.h"
#include "core/workspace/reading/Reread.h"

#include <QFileInfo>
#include <QThreadPool>

namespace propscope {
namespace {

/// What replaces a vanished project is not watched yet, so a failed load is tried again this often.
constexpr int kRetryMilliseconds = 1000;

/// Whichever panel lets go last, the memory is returned on a worker thread: for a large project that takes a while.
template <typename T>
std::shared_ptr<const T> freedInBackground(std::shared_ptr<const T> owner)
{
    const T* object = owner.get();
    return {object, [owner = std::move(owner)](const T*) mutable {
                if (QThreadPool* pool = QThreadPool::globalInstance())
                    pool->start([last = std::move(owner)] {});
            }};
}

/// Editors make swap and backup files all the time, which must not disturb the window.
bool readsTheSame(const Project& a, const Project& b)
{
    const auto sameFile = [](const SourceFile& x, const SourceFile& y) {
        // Each search makes new contents for what it could not read. The problems tell whether they differ.
        const bool wasRead = x.stamp != FileStamp() || y.stamp != FileStamp() || x.absolutePath.empty();
        return (x.contents == y.contents || !wasRead) && x.path == y.path && x.module == y.module &&
               x.plugin == y.plugin && x.moduleKind == y.moduleKind && x.isBuilt == y.isBuilt &&
               x.isGamesOwnPlugin == y.isGamesOwnPlugin && x.package == y.package;
    };
    const auto setting = [](const SeveritySetting& entry) { return std::pair(entry.checkId, entry.severity); };
    const auto wording = [](const Problem& problem) {
        return std::pair(problem.location.line, problem.message.english());
    };
    return a.version() == b.version() && a.info().name == b.info().name &&
           a.info().lacksExternalActors == b.info().lacksExternalActors &&
           a.info().enabledPlugins == b.info().enabledPlugins && a.info().descriptors == b.info().descriptors &&
           a.info().versionSource.english() == b.info().versionSource.english() &&
           std::ranges::equal(a.files(), b.files(), sameFile) &&
           std::ranges::equal(a.info().severities, b.info().severities, {}, setting, setting) &&
           std::ranges::equal(a.problems(), b.problems(), {}, wording, wording);
}

QString installedEngineOf(const ProjectInfo& info)
{
    const QStringList projects = projectFilesOf(info);
    const auto engine = projects.isEmpty()
                            ? std::nullopt
                            : findAssociatedEngine(info.engineAssociation, QFileInfo(projects.first()).path());
    return engine && inspectEngine(engine->root) ? engine->root : QString();
}

} // namespace

Workspace::Workspace(int watchBudget) : m_watcher(watchBudget)
{
    m_retry.setSingleShot(true);
    m_afterPaint.setSingleShot(true);
    connect(&m_afterPaint, &QTimer::timeout, this, &Workspace::startWorkBehindPaint);
    connect(&m_retry, &QTimer::timeout, this, [this] { refresh(); });
    connect(&m_watcher, &ProjectWatcher::changed, this, [this] { refresh(m_watcher.takeChanges()); });
    connect(&m_job, &WatchedJob::ranOutOfMemory, this, [this] {
        emit failed(Phrase("out-of-memory", "There is not enough memory to read the project.").translated());
    });
    connect(&m_indexing, &WatchedJob::ranOutOfMemory, this, [this] {
        emit failed(
            Phrase("uses-out-of-memory", "There is not enough memory to find the project's uses.").translated());
    });
    connect(&m_job, &WatchedJob::ended, this, [this] {
        if (m_stale)
            refresh();
    });
}

void Workspace::open(const LoadRequest& request)
{
    start({request, LoadCause::Open}, m_job);
}

void Workspace::reload(const LoadRequest& request)
{
    if (m_snapshot)
        start({request, LoadCause::Reload, request == m_request ? nullptr : m_snapshot, m_changed}, m_job);
}

void Workspace::refresh(const ChangedPaths& changed)
{
    m_changed.insert(changed.begin(), changed.end());
    m_behind = true;
    m_stale = m_snapshot && m_job.isRunning();
    if (m_snapshot && !m_stale)
        start({m_request, LoadCause::FileChange, m_snapshot, m_changed}, m_job);
}

void Workspace::refreshIfUnwatched()
{
    if (m_watcher.isIncomplete() || (m_behind && !m_job.isRunning()))
        refresh();
}

void Workspace::close()
{
    m_snapshot.reset();
    m_indexing.cancel();
    m_uses.reset();
    m_request = {};
    m_installedEngine.clear();
    m_afterPaint.stop();
    m_unwatched = {};
    m_watcher.stop();
    m_sweep.cancel();
    m_job.cancel();
    emit closed();
}

void Workspace::index()
{
    if (!m_snapshot)
        return;
    // The snapshot that has them is indexed in its turn.
    if (m_snapshot->project()->info().lacksExternalActors) {
        if (!m_job.isRunning())
            refresh();
        return;
    }
    m_usesAreCurrent = false;
    const auto work = [this, project = m_snapshot->project(), previous = m_uses,
                       jobs = m_request.jobs](const JobLink& link) {
        ProjectUsesPtr uses;
        if (const UseIndexPtr index = indexUses(project, {jobs, link, previous ? previous->index : nullptr})) {
            ProjectUses found{freedInBackground(index), runUseChecks(*index)};
            found.acceptedCount = dropAccepted(*project, found.findings);
            uses = std::make_shared<const ProjectUses>(std::move(found));
        }
        return [this, uses] {
            m_uses = uses;
            m_usesAreCurrent = true;
            emit indexed();
        };
    };
    m_indexing.start(Phrase("indexing-uses", "Finding uses…").translated(), work);
}

void Workspace::start(Task task, WatchedJob& job)
{
    const Message title(Phrase("reading-project", "Reading %1…"),
                        QFileInfo(task.request.paths.value(0)).fileName().toStdString());
    m_sweep.cancel();
    job.start(title.translated(), [this, task = std::move(task)](const JobLink& link) {
        return [this, task, outcome = read(task, link)] { finish(task, outcome); };
    });
}

Workspace::Outcome Workspace::read(const Task& task, const JobLink& link)
{
    const ProjectPtr previous = task.previous ? task.previous->project() : nullptr;
    const bool followsChange = task.cause == LoadCause::FileChange;
    Outcome outcome{.started = QDateTime::currentDateTimeUtc()};
    outcome.project = followsChange ? withChangedFilesReread(*previous, task.request, task.changed) : nullptr;
    outcome.changedFilesOnly = *outcome.project != nullptr;
    LoadRequest request = task.request;
    request.skipsExternalActors = task.cause == LoadCause::Open;
    if (!outcome.changedFilesOnly)
        outcome.project = loadProject(request, link, previous, task.changed);
    if (!outcome.project || link.cancelled())
        return outcome;
    const ProjectPtr project = freedInBackground(std::move(*outcome.project));
    outcome.project = project;
    if (!followsChange || !readsTheSame(*project, *previous))
        outcome.snapshot =
            freedInBackground(std::make_shared<const Snapshot>(project, task.request.jobs, task.previous.get()));
    if (task.cause == LoadCause::Open && task.request.engineFolder.isEmpty())
        outcome.installedEngine = installedEngineOf(project->info());
    return outcome;
}

void Workspace::finish(const Task& task, const Outcome& outcome)
{
    if (!outcome.project) {
        fail(task, outcome.project.error().message.translated());
        return;
    }
    const bool recovers = !std::exchange(m_failure, {}).isEmpty();
    if (!m_stale)
        m_changed.clear();
    m_behind = outcome.changedFilesOnly || (*outcome.project)->info().lacksExternalActors;
    m_request = task.request;
    m_installedEngine = outcome.installedEngine;
    if (!outcome.changedFilesOnly)
        m_unwatched = {*outcome.project, outcome.started};
    if (outcome.snapshot) {
        m_snapshot = outcome.snapshot;
        m_indexing.cancel();
        m_usesAreCurrent = false;
        if (!task.previous)
            m_uses.reset();
    }
    m_sweepIsDue = outcome.changedFilesOnly;
    m_indexIsDue |= outcome.snapshot != nullptr;
    m_afterPaint.start(kFirstPaint);
    if (outcome.snapshot || recovers)
        emit loaded(task.cause);
}

void Workspace::startWorkBehindPaint()
{
    if (const auto [project, readAt] = std::exchange(m_unwatched, {}); project)
        m_watcher.follow(project, m_request.paths, readAt);
    if (std::exchange(m_indexIsDue, false))
        index();
    if (std::exchange(m_sweepIsDue, false) && !m_job.isRunning())
        start({m_request, LoadCause::FileChange, m_snapshot}, m_sweep);
}

void Workspace::fail(const Task& task, const QString& reason)
{
    if (task.cause == LoadCause::FileChange) {
        m_retry.start(kRetryMilliseconds);
        if (std::exchange(m_failure, reason) == reason)
            return;
    }
    emit failed(reason);
}

} // namespace propscope
