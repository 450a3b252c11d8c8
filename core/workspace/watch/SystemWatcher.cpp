#include "core/workspace/watch/SystemWatcher.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>

namespace propscope {

PathIdentity identityOf(const QString& path)
{
    const QFileInfo info(path);
    return {info.birthTime().toMSecsSinceEpoch(), info.metadataChangeTime().toMSecsSinceEpoch()};
}

#ifndef Q_OS_WIN

struct SystemWatcher::State {
    QFileSystemWatcher watcher;
    QHash<QString, PathIdentity> identities;
};

SystemWatcher::SystemWatcher(const Listener& listener) : m_state(std::make_unique<State>())
{
    for (const auto signal : {&QFileSystemWatcher::directoryChanged, &QFileSystemWatcher::fileChanged})
        QObject::connect(&m_state->watcher, signal, &m_state->watcher, listener);
}

SystemWatcher::~SystemWatcher() = default;

QStringList SystemWatcher::keepOnly(const QStringList& wanted)
{
    const QStringList watched = m_state->watcher.files() + m_state->watcher.directories();
    QSet<QString> unwanted(watched.begin(), watched.end());
    QStringList missing;
    for (const QString& path : wanted) {
        if (unwanted.contains(path) && m_state->identities.value(path) == identityOf(path))
            unwanted.remove(path);
        else
            missing << path;
    }
    if (!unwanted.isEmpty())
        m_state->watcher.removePaths(unwanted.values());
    return missing;
}

QStringList SystemWatcher::add(const QStringList& paths)
{
    for (const QString& path : paths)
        m_state->identities[path] = identityOf(path);
    return m_state->watcher.addPaths(paths);
}

#endif

} // namespace propscope
