#include "core/workspace/watch/WatchSet.h"

#include "core/base/QtText.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace propscope {
namespace {

constexpr std::size_t kWatchesPerBatch = 256;
/// File times come from a coarser clock than the one that times a load.
constexpr qint64 kClockSlackMilliseconds = 20;
constexpr int kOpenedPathsMilliseconds = 500;

/// Assets are many, and the editor saves them by renaming, which their folder's watch reports.
bool needsOwnWatch(const SourceFile& file)
{
    return file.origin == Origin::Project && (file.contents->format != Format::Asset || !file.contents->types.empty());
}

} // namespace

WatchSet::WatchSet(int budget) : m_budget(budget), m_openedTimer(new QTimer(this))
{
    connect(m_openedTimer, &QTimer::timeout, this, &WatchSet::checkOpenedPaths);
}

WatchSet::Identity WatchSet::identityOf(const QString& path)
{
    const QFileInfo info(path);
    return {info.birthTime().toMSecsSinceEpoch(), info.metadataChangeTime().toMSecsSinceEpoch()};
}

std::vector<WatchSet::Target> WatchSet::targetsOf(const Project& project)
{
    // The most telling come first, in case the watches run out. A folder's watch reports new, renamed and deleted
    // files, but not a save in place, so every file needs its own.
    std::vector<Target> targets;
    QSet<QString> seen;
    const auto want = [&](Text path, std::optional<FileStamp> stamp = {}) {
        if (const QString wanted = toQString(path); !path.empty() && !seen.contains(wanted)) {
            seen.insert(wanted);
            targets.push_back({wanted, stamp});
        }
    };
    for (const std::string& descriptor : project.info().descriptors)
        want(descriptor);
    for (const bool declaresTypes : {true, false}) {
        for (const SourceFile& file : project.files()) {
            if (needsOwnWatch(file) && file.contents->types.empty() != declaresTypes) {
                want(file.absolutePath, file.stamp);
                want(Text(file.absolutePath).substr(0, file.absolutePath.rfind('/')));
            }
        }
    }
    for (const std::string& folder : project.info().folders)
        want(folder);
    return targets;
}

void WatchSet::follow(const Project& project, const QStringList& openedPaths, const QDateTime& readAt,
                      const Cancelled& superseded)
{
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &WatchSet::touched);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &WatchSet::touched);
    }
    m_opened.clear();
    for (const QString& path : openedPaths)
        m_opened[path] = identityOf(path);
    m_openedTimer->start(kOpenedPathsMilliseconds);

    std::vector<Target> wanted = targetsOf(project);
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
    m_watched.clear();
    m_openedTimer->stop();
}

std::vector<WatchSet::Target> WatchSet::reconcile(std::vector<Target> wanted)
{
    const QStringList watched = m_watcher->files() + m_watcher->directories();
    QSet<QString> unwanted(watched.begin(), watched.end());
    std::erase_if(wanted, [&](const Target& target) {
        return m_watched.value(target.path) == identityOf(target.path) && unwanted.remove(target.path);
    });
    if (!unwanted.isEmpty())
        m_watcher->removePaths(unwanted.values());
    return wanted;
}

bool WatchSet::add(std::span<const Target> targets, const QDateTime& readAt)
{
    QStringList paths;
    for (const Target& target : targets) {
        paths << target.path;
        m_watched[target.path] = identityOf(target.path);
    }
    const QStringList refused = m_watcher->addPaths(paths);

    // Whatever happened between the load and the start of a watch would otherwise go unseen.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const Target& target : targets) {
        const QFileInfo info(target.path);
        const QDateTime modified = info.lastModified();
        if (!refused.contains(target.path) &&
            (target.stamp ? *target.stamp != FileStamp{info.size(), modified.toMSecsSinceEpoch()}
                          : modified >= readAt.addMSecs(-kClockSlackMilliseconds) && modified <= now))
            emit touched(target.path);
    }
    return std::ranges::none_of(refused, [](const QString& path) { return QFileInfo(path).isReadable(); });
}

void WatchSet::checkOpenedPaths()
{
    for (auto opened = m_opened.begin(); opened != m_opened.end(); ++opened) {
        if (const Identity now = identityOf(opened.key()); std::exchange(*opened, now) != now)
            emit touched(opened.key());
    }
}

} // namespace propscope
