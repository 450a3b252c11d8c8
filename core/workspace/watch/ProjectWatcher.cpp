#include "core/workspace/watch/ProjectWatcher.h"

#include "core/workspace/watch/WatchSet.h"

namespace propscope {
namespace {

/// Long enough for an editor to truncate and write, or to write and rename.
constexpr int kQuietMilliseconds = 20;
/// A branch switch that never pauses still shows something this often.
constexpr int kLongestBurstMilliseconds = 1000;

} // namespace

ProjectWatcher::ProjectWatcher(int budget) : m_watches(new WatchSet(budget))
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(kQuietMilliseconds);
    m_watches->moveToThread(&m_thread);
    connect(&m_quiet, &QTimer::timeout, this, &ProjectWatcher::changed);
    connect(&m_thread, &QThread::finished, m_watches, &QObject::deleteLater);
    connect(m_watches, &WatchSet::touched, this, &ProjectWatcher::noteTouch);
    connect(m_watches, &WatchSet::settled, this, [this](bool complete) {
        if (!std::exchange(m_incomplete, !complete) && !complete)
            emit limitReached();
        emit settled();
    });
    m_thread.start();
}

ProjectWatcher::~ProjectWatcher()
{
    ++m_generation;
    m_thread.quit();
    m_thread.wait();
}

void ProjectWatcher::follow(const ProjectPtr& project, const QStringList& openedPaths, const QDateTime& readAt)
{
    const auto superseded = [this, generation = ++m_generation] { return generation != m_generation; };
    QMetaObject::invokeMethod(m_watches, [watches = m_watches, project, openedPaths, readAt, superseded] {
        if (!superseded())
            watches->follow(*project, openedPaths, readAt, superseded);
    });
}

void ProjectWatcher::stop()
{
    ++m_generation;
    m_quiet.stop();
    m_changes.clear();
    m_incomplete = false;
    QMetaObject::invokeMethod(m_watches, &WatchSet::clear);
}

void ProjectWatcher::noteTouch(const QString& path)
{
    m_changes.insert(path.toStdString());
    if (!m_quiet.isActive())
        m_burst.start();
    if (m_burst.elapsed() < kLongestBurstMilliseconds)
        m_quiet.start();
}

} // namespace propscope
