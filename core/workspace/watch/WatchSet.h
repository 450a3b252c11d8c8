#pragma once

#include "core/base/Parallel.h"
#include "core/model/Project.h"
#include "core/workspace/watch/SystemWatcher.h"

#include <QDateTime>
#include <QHash>
#include <QObject>
#include <QSet>
#include <QStringList>

class QTimer;

namespace propscope {

/// The system's watches on one project. It lives on a thread of its own, since adding thousands takes long.
class WatchSet : public QObject {
    Q_OBJECT

public:
    explicit WatchSet(int budget);

    /// Watches what the project was read from, and nothing else. Gives up early once `superseded` says so.
    void follow(const Project& project, const QStringList& openedPaths, const QDateTime& readAt,
                const Cancelled& superseded);
    void clear();

signals:
    /// A file was written, or something in a folder was made, renamed or deleted.
    void touched(const QString& path);
    void settled(bool complete);

private:
    struct Targets {
        /// The most telling come first, in case the watches run out.
        QStringList paths;
        /// For each path. Only files that were read have one.
        QHash<QString, std::optional<FileStamp>> stamps;
        /// The last of `paths`. Nothing is said if these get no watch.
        QSet<QString> optional;
    };

    static Targets targetsOf(const Project& project);
    /// False if the system refused a watch.
    bool add(const QStringList& paths, const Targets& targets, const QDateTime& readAt);
    void checkOpenedPaths();

    int m_budget;
    std::optional<SystemWatcher> m_watcher;
    /// No watch tells that an opened path was swapped or made again, so these few are looked at now and then.
    QHash<QString, PathIdentity> m_opened;
    QTimer* m_openedTimer;
};

} // namespace propscope
