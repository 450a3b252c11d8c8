#include "ui/live/WatchSet.h"

#include "core/base/QtText.h"
#include "ui/live/Reread.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSet>

namespace propscope::ui {
namespace {

constexpr std::size_t kWatchesPerBatch = 256;
/// File times come from a coarser clock than the one that times a load.
constexpr qint64 kClockSlackMilliseconds = 20;

} // namespace

WatchSet::WatchSet(int budget) : m_budget(budget) {}

std::vector<WatchSet::Target> WatchSet::targetsOf(const Project& project, const QStringList& openedPaths)
{
    // The most telling come first, in case the watches run out. A folder's watch reports new, renamed and deleted
    // files, but not a save in place, so every file needs its own.
    std::vector<Target> targets;
    QSet<QString> seen;
    const auto want = [&](const QString& path, std::optional<FileStamp> stamp = {}) {
        if (!path.isEmpty() && !seen.contains(path)) {
            seen.insert(path);
            targets.push_back({path, stamp});
        }
    };
    for (const std::string& descriptor : project.info().descriptors)
        want(toQString(descriptor));
    for (const SourceFile& file : project.files()) {
        if (isFollowed(file) && !file.contents->types.empty()) {
            want(toQString(file.absolutePath), file.stamp);
            want(QFileInfo(toQString(file.absolutePath)).path());
        }
    }
    for (const SourceFile& file : project.files()) {
        if (isFollowed(file))
            want(toQString(file.absolutePath), file.stamp);
    }
    for (const QString& path : openedPaths) {
        const QFileInfo opened(path);
        want(opened.absoluteFilePath());
        if (!opened.isDir())
            want(opened.absolutePath());
    }
    for (const std::string& folder : project.info().folders)
        want(toQString(folder));
    return targets;
}

void WatchSet::follow(const Project& project, const QStringList& openedPaths, const QDateTime& readAt,
                      const std::function<bool()>& superseded)
{
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &WatchSet::folderTouched);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &WatchSet::renew);
    }
    std::vector<Target> wanted = targetsOf(project, openedPaths);
    const bool withinBudget = std::ssize(wanted) <= m_budget;
    if (!withinBudget)
        wanted.resize(m_budget);
    const std::vector<Target> missing = reconcile(std::move(wanted));
    bool granted = true;
    for (std::size_t first = 0; first < missing.size() && granted; first += kWatchesPerBatch) {
        if (superseded())
            return;
        granted = add(std::span(missing).subspan(first, std::min(kWatchesPerBatch, missing.size() - first)), readAt);
    }
    emit settled(withinBudget && granted);
}

void WatchSet::clear()
{
    delete std::exchange(m_watcher, nullptr);
}

std::vector<WatchSet::Target> WatchSet::reconcile(std::vector<Target> wanted)
{
    const QStringList watched = m_watcher->files() + m_watcher->directories();
    QSet<QString> unwanted(watched.begin(), watched.end());
    std::erase_if(wanted, [&unwanted](const Target& target) { return unwanted.remove(target.path); });
    if (!unwanted.isEmpty())
        m_watcher->removePaths(unwanted.values());
    return wanted;
}

bool WatchSet::add(std::span<const Target> targets, const QDateTime& readAt)
{
    QStringList paths;
    for (const Target& target : targets)
        paths << target.path;
    const QStringList refused = m_watcher->addPaths(paths);

    // Whatever happened between the load and the start of a watch would otherwise go unseen.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const auto changedMeanwhile = [&](const Target& target) {
        const QFileInfo info(target.path);
        if (!info.exists() || refused.contains(target.path))
            return false;
        const QDateTime modified = info.lastModified();
        return target.stamp ? *target.stamp != FileStamp{info.size(), modified.toMSecsSinceEpoch()}
                            : modified >= readAt.addMSecs(-kClockSlackMilliseconds) && modified <= now;
    };
    if (std::ranges::any_of(targets, changedMeanwhile))
        emit touched();
    return std::ranges::none_of(refused, [](const QString& path) { return QFileInfo(path).isReadable(); });
}

void WatchSet::renew(const QString& file)
{
    emit touched();
    // After a save by rename the watch is on the file that was replaced.
    m_watcher->removePath(file);
    if (QFileInfo::exists(file))
        m_watcher->addPath(file);
}

} // namespace propscope::ui
