#pragma once

#include "core/base/Parallel.h"
#include "core/model/Project.h"

#include <QDateTime>
#include <QHash>
#include <QObject>
#include <QStringList>

class QFileSystemWatcher;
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
    struct Target {
        QString path;
        /// Only files that were read have one.
        std::optional<FileStamp> stamp;
    };
    /// A watch stays with the file or folder that it was put on. These times tell when another has taken its name.
    using Identity = std::pair<qint64, qint64>;

    static Identity identityOf(const QString& path);
    static std::vector<Target> targetsOf(const Project& project);
    /// Drops the watches that are not wanted or have gone stale, and returns the targets that have none.
    std::vector<Target> reconcile(std::vector<Target> wanted);
    /// False if the system refused a watch.
    bool add(std::span<const Target> targets, const QDateTime& readAt);
    void checkOpenedPaths();

    int m_budget;
    QFileSystemWatcher* m_watcher = nullptr;
    QHash<QString, Identity> m_watched;
    /// No watch tells that an opened path was swapped or made again, so these few are looked at now and then.
    QHash<QString, Identity> m_opened;
    QTimer* m_openedTimer;
};

} // namespace propscope
