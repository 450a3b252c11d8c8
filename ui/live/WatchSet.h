#pragma once

#include "core/model/Project.h"

#include <QDateTime>
#include <QObject>
#include <QStringList>

class QFileSystemWatcher;

namespace propscope::ui {

/// The system's watches on one project. It lives on a thread of its own, since adding thousands takes long.
class WatchSet : public QObject {
    Q_OBJECT

public:
    explicit WatchSet(int budget);

    /// Watches what the project was read from, and nothing else. Gives up early once `superseded` says so.
    void follow(const Project& project, const QStringList& openedPaths, const QDateTime& readAt,
                const std::function<bool()>& superseded);
    void clear();

signals:
    void touched();
    void folderTouched(const QString& folder);
    void settled(bool complete);

private:
    struct Target {
        QString path;
        /// Only files that were read have one.
        std::optional<FileStamp> stamp;
    };

    static std::vector<Target> targetsOf(const Project& project, const QStringList& openedPaths);
    /// Drops the watches that are not wanted, and returns the targets that have none yet.
    std::vector<Target> reconcile(std::vector<Target> wanted);
    /// False if the system refused a watch.
    bool add(std::span<const Target> targets, const QDateTime& readAt);
    void renew(const QString& file);

    QFileSystemWatcher* m_watcher = nullptr;
    int m_budget;
};

} // namespace propscope::ui
