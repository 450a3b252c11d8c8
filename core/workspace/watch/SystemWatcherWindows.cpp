#include "core/workspace/watch/SystemWatcher.h"

#ifdef Q_OS_WIN

#include "core/base/InputFile.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <QThread>

#include <qt_windows.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <map>

namespace propscope {
namespace {

/// Leaves others free to rename or delete the folder.
HANDLE openFolder(const QString& folder)
{
    return CreateFileW(extendedLengthPath(folder).c_str(), FILE_LIST_DIRECTORY,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OVERLAPPED, nullptr);
}

/// Which folder has that name now. Zero if none has.
quint64 fileIndexOf(const QString& folder)
{
    BY_HANDLE_FILE_INFORMATION information{};
    if (const HANDLE handle = openFolder(folder); handle != INVALID_HANDLE_VALUE) {
        GetFileInformationByHandle(handle, &information);
        CloseHandle(handle);
    }
    return quint64{information.nFileIndexHigh} << 32 | information.nFileIndexLow;
}

/// One watch on a folder and all below it, which holds only that folder open. It waits on a thread of its own, since
/// under Wine a QWinEventNotifier can be called after it is destroyed.
class TreeWatch {
public:
    enum class Change : std::uint8_t { Contents, Name };
    /// Runs on the thread that made the watch. Gets the folder itself where the system could not say what changed.
    using Listener = std::function<void(const QString& path, Change change)>;

    TreeWatch(const QString& folder, Listener listener)
        : m_folder(folder), m_listener(std::move(listener)), m_fileIndex(fileIndexOf(folder)),
          m_handle(openFolder(folder)), m_stop(CreateEventW(nullptr, TRUE, FALSE, nullptr)),
          m_thread(QThread::create(&TreeWatch::listen, this))
    {
        m_request.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr);
        m_isListening = request();
        m_thread->start();
    }
    Q_DISABLE_COPY_MOVE(TreeWatch)

    ~TreeWatch()
    {
        SetEvent(m_stop);
        m_thread->wait();
        CloseHandle(m_request.hEvent);
        CloseHandle(m_stop);
    }

    bool isListening() const { return m_isListening; }
    bool stillHasItsFolder() const { return m_isListening && m_fileIndex == fileIndexOf(m_folder); }

private:
    bool request()
    {
        constexpr DWORD changes = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_SIZE |
                                  FILE_NOTIFY_CHANGE_LAST_WRITE;
        ResetEvent(m_request.hEvent);
        return ReadDirectoryChangesW(m_handle, m_buffer.data(), sizeof m_buffer, TRUE, changes, nullptr, &m_request,
                                     nullptr);
    }

    void listen()
    {
        const std::array events{m_stop, m_request.hEvent};
        while (m_isListening && WaitForMultipleObjects(2, events.data(), FALSE, INFINITE) == WAIT_OBJECT_0 + 1) {
            deliver();
            m_isListening = request();
        }
        // The system writes into the buffer until the request has ended.
        if (DWORD size = 0; m_isListening && CancelIoEx(m_handle, &m_request))
            GetOverlappedResult(m_handle, &m_request, &size, TRUE);
        // A deleted folder's name stays taken while it is open.
        if (m_handle != INVALID_HANDLE_VALUE)
            CloseHandle(m_handle);
    }

    void deliver()
    {
        DWORD size = 0;
        if (!GetOverlappedResult(m_handle, &m_request, &size, FALSE) || size == 0)
            post(m_folder, Change::Name);
        for (DWORD offset = 0; offset < size;) {
            // Wine aligns the entries only to characters.
            const wchar_t* start = &m_buffer[offset / sizeof(wchar_t)];
            constexpr std::size_t headerSize = offsetof(FILE_NOTIFY_INFORMATION, FileName);
            FILE_NOTIFY_INFORMATION entry{};
            std::memcpy(&entry, start, headerSize);
            const QString name = QString::fromWCharArray(
                start + headerSize / sizeof(wchar_t), static_cast<qsizetype>(entry.FileNameLength / sizeof(wchar_t)));
            post(QDir(m_folder).filePath(QDir::fromNativeSeparators(name)),
                 entry.Action == FILE_ACTION_MODIFIED ? Change::Contents : Change::Name);
            offset = entry.NextEntryOffset == 0 ? size : offset + entry.NextEntryOffset;
        }
    }

    void post(const QString& path, Change change)
    {
        QMetaObject::invokeMethod(m_thread.get(), [this, path, change] { m_listener(path, change); });
    }

    QString m_folder;
    Listener m_listener;
    quint64 m_fileIndex;
    HANDLE m_handle;
    HANDLE m_stop;
    OVERLAPPED m_request{};
    std::atomic_bool m_isListening = false;
    /// 64 KB, the most that a network share takes.
    alignas(DWORD) std::array<wchar_t, 32768> m_buffer{};
    std::unique_ptr<QThread> m_thread;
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
    const QSet<QString> coveredBefore = std::exchange(state.covered, {});
    bool hasNewTree = false;
    for (const QString& folder : folders) {
        if (!state.isCovered(folder)) {
            std::unique_ptr<TreeWatch> tree = std::move(earlierTrees[folder]);
            if (!tree || !tree->stillHasItsFolder()) {
                tree = std::make_unique<TreeWatch>(folder, std::bind_front(&State::hear, &state));
                if (!tree->isListening())
                    continue;
                hasNewTree = true;
            }
            state.trees[folder] = std::move(tree);
        } else if (hasNewTree || !coveredBefore.contains(folder)) {
            // Wine hears of a folder inside a tree only once it has been opened.
            fileIndexOf(folder);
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
