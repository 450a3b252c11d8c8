#pragma once

#include <QStringList>

#include <functional>
#include <memory>

namespace propscope {

/// A watch stays with the file or folder that it was put on. These times tell when another has taken its name.
using PathIdentity = std::pair<qint64, qint64>;
PathIdentity identityOf(const QString& path);

/// The system's reports of changes. Qt's watcher gives them, except on Windows: there it holds every folder open, so
/// that none above it can be renamed.
class SystemWatcher {
public:
    /// Gets a watched file that was written, or a watched folder in which something was made, renamed or deleted.
    using Listener = std::function<void(const QString& path)>;

    explicit SystemWatcher(const Listener& listener);
    SystemWatcher(const SystemWatcher&) = delete;
    SystemWatcher& operator=(const SystemWatcher&) = delete;
    ~SystemWatcher();

    /// Drops the watches that are not wanted or have gone stale, and returns the paths that are left to add.
    QStringList keepOnly(const QStringList& wanted);
    /// Returns those that the system refused.
    QStringList add(const QStringList& paths);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace propscope
