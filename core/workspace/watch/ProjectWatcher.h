#pragma once

#include "core/workspace/Loader.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

#include <atomic>

class QDateTime;

namespace propscope {

class WatchSet;

/// Says when a project's files may have changed, once for each burst of changes.
class ProjectWatcher : public QObject {
    Q_OBJECT

public:
    /// The system's watches are shared by all of the user's programs, so one project must not take them all.
    static constexpr int kDefaultBudget = 100'000;

    explicit ProjectWatcher(int budget = kDefaultBudget);
    ~ProjectWatcher() override;

    /// `readAt` is when the load that gave the project began. Returns at once.
    void follow(const ProjectPtr& project, const QStringList& openedPaths, const QDateTime& readAt);
    void stop();
    bool isIncomplete() const { return m_incomplete; }
    /// Since the last call.
    ChangedPaths takeChanges() { return std::exchange(m_changes, {}); }

signals:
    void changed();
    /// The watches for the last follow() are in place.
    void settled();
    /// Some files are not watched. Said once, not after each reload.
    void limitReached();

private:
    void noteTouch(const QString& path);

    QThread m_thread;
    WatchSet* m_watches;
    std::atomic<int> m_generation = 0;
    QTimer m_quiet;
    QElapsedTimer m_burst;
    ChangedPaths m_changes;
    bool m_incomplete = false;
};

} // namespace propscope
