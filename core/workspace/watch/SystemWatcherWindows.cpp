#include "core/workspace/watch/SystemWatcher.h"

#ifdef Q_OS_WIN

#include "core/base/InputFile.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <QWinEventNotifier>

#include <qt_windows.h>

#include <array>
#include <map>

namespace propscope {
namespace {

/// One watch on a folder and all below it. It holds only that folder open, and lets it be renamed or deleted.
class TreeWatch {
public:
    enum class Change : std::uint8_t { Contents, Name };
    /// Gets the folder itself where the system could not say what changed.
    using Listener = std::function<void(const QString& path, Change change)>;

    TreeWatch(const QString& folder, Listener listener)
        : m_folder(folder), m_listener(std::move(listener)),
          m_handle(CreateFileW(extendedLengthPath(folder).c_str(), FILE_LIST_DIRECTORY,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                               FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr))
    {
        m_request.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr);
        GetFileInformationByHandle(m_handle, &m_identity);
        m_notifier.setHandle(m_request.hEvent);
        QObject::connect(&m_notifier, &QWinEventNotifier::activated, &m_notifier, [this] { deliver(); });
        m_notifier.setEnabled(true);
        listen();
    }
    Q_DISABLE_COPY_MOVE(TreeWatch)

    ~TreeWatch()
    {
        // The system writes into the buffer until the request has ended.
        if (DWORD size = 0; isListening() && CancelIo(m_handle))
            GetOverlappedResult(m_handle, &m_request, &size, TRUE);
        stop();
        CloseHandle(m_request.hEvent);
    }

    bool isListening() const { return m_handle != INVALID_HANDLE_VALUE; }
    bool hasFolderOf(const TreeWatch& other) const
    {
        return m_identity.nFileIndexHigh == other.m_identity.nFileIndexHigh &&
               m_identity.nFileIndexLow == other.m_identity.nFileIndexLow;
    }

private:
    void listen()
    {
        constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                                  FILE_NOTIFY_CHANGE_LAST_WRITE;
        ResetEvent(m_request.hEvent);
        if (!ReadDirectoryChangesW(m_handle, m_buffer.data(), sizeof m_buffer, TRUE, changes, nullptr, &m_request,
                                   nullptr))
            stop();
    }

    /// Lets go of a deleted folder, whose name stays taken while it is open.
    void stop()
    {
        m_notifier.setEnabled(false);
        if (isListening())
            CloseHandle(std::exchange(m_handle, INVALID_HANDLE_VALUE));
    }

    void deliver()
    {
        DWORD size = 0;
        if (!GetOverlappedResult(m_handle, &m_request, &size, FALSE) || size == 0)
            m_listener(m_folder, Change::Name);
        for (DWORD offset = 0; offset < size;) {
            const auto& entry = *reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(&m_buffer[offset / sizeof(DWORD)]);
            const QString name =
                QString::fromWCharArray(entry.FileName, static_cast<qsizetype>(entry.FileNameLength / sizeof(WCHAR)));
            m_listener(QDir(m_folder).filePath(QDir::fromNativeSeparators(name)),
                       entry.Action == FILE_ACTION_MODIFIED ? Change::Contents : Change::Name);
            offset = entry.NextEntryOffset == 0 ? size : offset + entry.NextEntryOffset;
        }
        listen();
    }

    QString m_folder;
    Listener m_listener;
    HANDLE m_handle;
    BY_HANDLE_FILE_INFORMATION m_identity{};
    OVERLAPPED m_request{};
    QWinEventNotifier m_notifier;
    /// 64 KB, the most that a network share takes.
    std::array<DWORD, 16384> m_buffer{};
};

} // namespace

struct SystemWatcher::State {
    struct Watched {
        QString path;
        bool isFolder = false;

        QString folder() const { return isFolder ? path : QFileInfo(path).path(); }
    };

    Listener listener;
    /// By the path in lower case.
    QHash<QString, Watched> watched;
    std::map<QString, std::unique_ptr<TreeWatch>> trees;
    /// The folders that the trees hear of.
    QSet<QString> covered;

    void hear(const QString& path, TreeWatch::Change change) const
    {
        const bool isRenaming = change == TreeWatch::Change::Name;
        if (const auto own = watched.find(path.toLower()); own != watched.end() && (isRenaming || !own->isFolder))
            listener(own->path);
        if (const auto parent = watched.find(QFileInfo(path).path().toLower()); parent != watched.end() && isRenaming)
            listener(parent->path);
    }

    /// A tree hears nothing from behind a link.
    bool isCovered(const QString& folder) const
    {
        for (QFileInfo at(folder); !covered.contains(at.filePath()); at = QFileInfo(at.path())) {
            if (at.isJunction() || at.isSymbolicLink() || at.path() == at.filePath())
                return false;
        }
        return true;
    }
};

SystemWatcher::SystemWatcher(const Listener& listener) : m_state(std::make_unique<State>())
{
    m_state->listener = listener;
}

SystemWatcher::~SystemWatcher() = default;

QStringList SystemWatcher::keepOnly(const QStringList& wanted)
{
    State& state = *m_state;
    const auto before = std::exchange(state.watched, {});
    QStringList folders;
    for (const QString& path : wanted) {
        const auto known = before.find(path.toLower());
        const State::Watched entry{path, known == before.end() ? QFileInfo(path).isDir() : known->isFolder};
        state.watched.insert(path.toLower(), entry);
        folders << entry.folder();
    }
    // Sorted, each folder comes before those inside it.
    folders.removeDuplicates();
    folders.sort();
    auto earlierTrees = std::exchange(state.trees, {});
    state.covered.clear();
    bool hasNewTree = false;
    for (const QString& folder : folders) {
        if (!state.isCovered(folder)) {
            auto tree = std::make_unique<TreeWatch>(folder, std::bind_front(&State::hear, &state));
            if (!tree->isListening())
                continue;
            std::unique_ptr<TreeWatch>& earlier = earlierTrees[folder];
            const bool isSame = earlier && earlier->isListening() && earlier->hasFolderOf(*tree);
            hasNewTree |= !isSame;
            state.trees[folder] = isSame ? std::move(earlier) : std::move(tree);
        }
        state.covered.insert(folder);
    }
    QStringList missing = wanted;
    missing.removeIf([&](const QString& path) {
        return !hasNewTree && before.contains(path.toLower()) &&
               state.covered.contains(state.watched[path.toLower()].folder());
    });
    return missing;
}

QStringList SystemWatcher::add(const QStringList& paths)
{
    QStringList refused = paths;
    refused.removeIf(
        [this](const QString& path) { return m_state->covered.contains(m_state->watched[path.toLower()].folder()); });
    return refused;
}

} // namespace propscope

#endif
