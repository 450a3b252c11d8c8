#include "core/workspace/watch/WatchSet.h"

#include "core/base/QtText.h"

#include <QFileInfo>
#include <QTimer>

namespace propscope {
namespace {

constexpr qsizetype kWatchesPerBatch = 256;
/// File times come from a coarser clock than the one that times a load.
constexpr qint64 kClockSlackMilliseconds = 20;
constexpr int kOpenedPathsMilliseconds = 500;

/// Other assets are many, and the editor saves them by renaming, which their folder's watch reports.
bool needsOwnWatch(const SourceFile& file)
{
    return file.origin == Origin::Project && (file.contents->format != Format::Asset || !file.contents->types.empty());
}

} // namespace

WatchSet::WatchSet(int budget) : m_budget(budget), m_openedTimer(new QTimer(this))
{
    connect(m_openedTimer, &QTimer::timeout, this, &WatchSet::checkOpenedPaths);
}

WatchSet::Targets WatchSet::targetsOf(const Project& project)
{
    // A folder's watch reports new, renamed and deleted files, but not a save in place, so every file needs its own.
    Targets targets;
    const auto want = [&targets](Text path, std::optional<FileStamp> stamp = {}) {
        if (const QString wanted = toQString(path); !path.empty() && !targets.stamps.contains(wanted)) {
            targets.stamps.insert(wanted, stamp);
            targets.paths << wanted;
        }
    };
    for (const std::string& descriptor : project.info().descriptors)
        want(descriptor);
    for (const bool declaresTypes : {true, false}) {
        for (const SourceFile& file : project.files()) {
            if (needsOwnWatch(file) && file.contents->types.empty() != declaresTypes) {
                want(file.absolutePath, file.stamp == FileStamp() ? std::nullopt : std::optional(file.stamp));
                want(Text(file.absolutePath).substr(0, file.absolutePath.rfind('/')));
            }
        }
    }
    for (const std::string& folder : project.info().folders)
        want(folder);
    for (const SourceFile& file : project.files()) {
        if (file.origin == Origin::Project && !needsOwnWatch(file) && !file.absolutePath.empty()) {
            want(file.absolutePath, file.stamp);
            targets.optional.insert(toQString(file.absolutePath));
        }
    }
    return targets;
}

void WatchSet::follow(const Project& project, const QStringList& openedPaths, const QDateTime& readAt,
                      const Cancelled& superseded)
{
    if (!m_watcher)
        m_watcher.emplace([this](const QString& path) { emit touched(path); });
    m_opened.clear();
    for (const QString& path : openedPaths)
        m_opened[path] = identityOf(path);
    m_openedTimer->start(kOpenedPathsMilliseconds);

    const Targets targets = targetsOf(project);
    const QStringList missing = m_watcher->keepOnly(targets.paths.mid(0, m_budget));
    bool granted = true;
    for (qsizetype first = 0; first < missing.size() && granted; first += kWatchesPerBatch) {
        if (superseded())
            return;
        granted = add(missing.mid(first, kWatchesPerBatch), targets, readAt);
    }
    emit settled(granted && targets.paths.size() - targets.optional.size() <= m_budget);
}

void WatchSet::clear()
{
    m_watcher.reset();
    m_openedTimer->stop();
}

bool WatchSet::add(const QStringList& paths, const Targets& targets, const QDateTime& readAt)
{
    const QStringList refused = m_watcher->add(paths);

    // Whatever happened between the load and the start of a watch would otherwise go unseen.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QString& path : paths) {
        const QFileInfo info(path);
        const QDateTime modified = info.lastModified();
        const std::optional<FileStamp> stamp = targets.stamps[path];
        if (!refused.contains(path) &&
            (stamp ? *stamp != FileStamp{info.size(), modified.toMSecsSinceEpoch()}
                   : modified >= readAt.addMSecs(-kClockSlackMilliseconds) && modified <= now))
            emit touched(path);
    }
    return std::ranges::none_of(refused, [&targets](const QString& path) {
        return !targets.optional.contains(path) && QFileInfo(path).isReadable();
    });
}

void WatchSet::checkOpenedPaths()
{
    for (auto opened = m_opened.begin(); opened != m_opened.end(); ++opened) {
        if (const PathIdentity now = identityOf(opened.key()); std::exchange(*opened, now) != now)
            emit touched(opened.key());
    }
}

} // namespace propscope
