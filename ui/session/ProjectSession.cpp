#include "ui/session/ProjectSession.h"

#include "core/workspace/EngineLocator.h"
#include "ui/live/Reread.h"

#include <QFileInfo>
#include <QThreadPool>

namespace propscope::ui {
namespace {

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
        return x.contents == y.contents && x.path == y.path && x.module == y.module && x.plugin == y.plugin &&
               x.moduleKind == y.moduleKind && x.package == y.package;
    };
    const auto setting = [](const SeveritySetting& entry) { return std::pair(entry.checkId, entry.severity); };
    const auto wording = [](const Problem& problem) { return problem.message.english(); };
    return a.version() == b.version() && a.info().name == b.info().name &&
           a.info().descriptors == b.info().descriptors &&
           a.info().versionSource.english() == b.info().versionSource.english() &&
           std::ranges::equal(a.files(), b.files(), sameFile) &&
           std::ranges::equal(a.info().severities, b.info().severities, {}, setting, setting) &&
           std::ranges::equal(a.problems(), b.problems(), {}, wording, wording);
}

} // namespace

ProjectSession::ProjectSession(int watchBudget) : m_watcher(watchBudget)
{
    connect(&m_watcher, &ProjectWatcher::changed, this, &ProjectSession::refresh);
    connect(&m_job, &WatchedJob::ranOutOfMemory, this,
            [this] { emit failed(tr("There is not enough memory to read the project.")); });
    connect(&m_job, &WatchedJob::ended, this, [this] {
        if (m_stale)
            refresh();
    });
}

void ProjectSession::open(const LoadRequest& request)
{
    start(request, LoadCause::Open);
}

void ProjectSession::reload(const LoadRequest& request)
{
    if (m_catalog)
        start(request, LoadCause::Reload);
}

void ProjectSession::close()
{
    m_catalog.reset();
    m_request = {};
    m_installedEngine.clear();
    m_watcher.stop();
    m_sweep.cancel();
    m_job.cancel();
    emit closed();
}

void ProjectSession::refreshIfUnwatched()
{
    if (m_watcher.isIncomplete() || (m_behind && !m_job.isRunning()))
        refresh();
}

void ProjectSession::refresh()
{
    m_behind = true;
    m_stale = m_catalog && m_job.isRunning();
    if (m_catalog && !m_stale)
        start(m_request, LoadCause::FileChange);
}

void ProjectSession::start(const LoadRequest& request, LoadCause cause)
{
    const ProjectPtr previous = cause == LoadCause::Open ? nullptr : m_catalog->project();
    const QString title = tr("Reading %1…").arg(QFileInfo(request.paths.value(0)).fileName());
    m_sweep.cancel();
    m_job.start(title, [this, request, cause, previous, touched = m_watcher.takeTouchedFolders()](const JobLink& link) {
        const auto quick =
            cause == LoadCause::FileChange ? readChangedFiles(request, *previous, touched) : std::nullopt;
        const Outcome outcome = quick ? *quick : read(request, cause, previous, link);
        return [this, request, cause, outcome] { finish(request, cause, outcome); };
    });
}

void ProjectSession::sweep()
{
    m_sweep.start({}, [this, request = m_request, previous = m_catalog->project()](const JobLink& link) {
        const Outcome outcome = read(request, LoadCause::FileChange, previous, link);
        return [this, request, outcome] { finish(request, LoadCause::FileChange, outcome); };
    });
}

std::optional<ProjectSession::Outcome>
ProjectSession::readChangedFiles(const LoadRequest& request, const Project& previous, const FolderPaths& touched)
{
    ProjectPtr reread = withChangedFilesReread(previous, request, touched);
    if (!reread)
        return {};
    const ProjectPtr project = freedInBackground(std::move(reread));
    return Outcome{.project = project,
                   .catalog = freedInBackground(std::make_shared<const Catalog>(project, request.jobs)),
                   .changedFilesOnly = true};
}

ProjectSession::Outcome ProjectSession::read(const LoadRequest& request, LoadCause cause, const ProjectPtr& previous,
                                             const JobLink& link)
{
    Outcome outcome{.started = QDateTime::currentDateTimeUtc()};
    outcome.project = loadProject(request, {link.progress, link.cancelled}, previous);
    if (!outcome.project || link.cancelled())
        return outcome;
    const ProjectPtr project = freedInBackground(std::move(*outcome.project));
    outcome.project = project;
    if (cause != LoadCause::FileChange || !readsTheSame(*project, *previous))
        outcome.catalog = freedInBackground(std::make_shared<const Catalog>(project, request.jobs));
    if (cause == LoadCause::Open && request.engineFolder.isEmpty())
        outcome.installedEngine = findInstalledEngine(project->info().engineAssociation);
    return outcome;
}

void ProjectSession::finish(const LoadRequest& request, LoadCause cause, const Outcome& outcome)
{
    const bool recovers = std::exchange(m_failedLast, !outcome.project && cause == LoadCause::FileChange);
    if (!outcome.project) {
        emit failed(outcome.project.error().message.translated());
        return;
    }
    m_behind = outcome.changedFilesOnly;
    m_request = request;
    m_installedEngine = outcome.installedEngine;
    if (!outcome.changedFilesOnly)
        m_watcher.follow(*outcome.project, request.paths, outcome.started);
    if (outcome.catalog)
        m_catalog = outcome.catalog;
    if (outcome.catalog || recovers)
        emit loaded(cause);
    if (outcome.changedFilesOnly)
        sweep();
}

} // namespace propscope::ui
