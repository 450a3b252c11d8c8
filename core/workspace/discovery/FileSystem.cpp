#include "core/workspace/discovery/FileSystem.h"

#include "core/base/QtText.h"

#include <QDateTime>
#include <QDirIterator>

#ifdef Q_OS_LINUX
#include <QScopeGuard>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace propscope {
namespace {

EntryKind entryKindOf(const QFileInfo& entry)
{
    if (entry.isDir())
        return entry.isSymLink() ? EntryKind::LinkedFolder : EntryKind::Folder;
    if (entry.isFile())
        return EntryKind::File;
    return entry.isSymLink() && !entry.exists() ? EntryKind::BrokenLink : EntryKind::Other;
}

} // namespace

std::optional<FolderEntries> listFolderWithQt(const std::string& path)
{
    FolderEntries entries;
    QDirIterator iterator(toQString(path), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (iterator.hasNext()) {
        const QFileInfo entry = iterator.nextFileInfo();
        entries.push_back({entry.fileName().toStdString(), entryKindOf(entry)});
    }
    if (entries.empty() && !QFileInfo(toQString(path)).isReadable())
        return std::nullopt;
    return entries;
}

#ifdef Q_OS_LINUX

namespace {

FileStamp stampFrom(const struct stat& status)
{
    using namespace std::chrono;
    const milliseconds time = seconds(status.st_mtim.tv_sec) + floor<milliseconds>(nanoseconds(status.st_mtim.tv_nsec));
    return {status.st_size, time.count()};
}

} // namespace

std::optional<FolderEntries> listFolder(const std::string& path)
{
    DIR* const folder = opendir(path.c_str());
    if (!folder)
        return std::nullopt;
    const auto closing = qScopeGuard([folder] { closedir(folder); });
    FolderEntries entries;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream.
    while (const dirent* entry = readdir(folder)) {
        const Text name = entry->d_name;
        if (name == "." || name == "..")
            continue;
        // Links need a closer look, and so does everything on a file system that gives no types.
        const EntryKind kind = entry->d_type == DT_REG   ? EntryKind::File
                               : entry->d_type == DT_DIR ? EntryKind::Folder
                                                         : entryKindOf(QFileInfo(toQString(concat(path, "/", name))));
        entries.push_back({std::string(name), kind});
    }
    return entries;
}

FileStamp stampOf(const std::string& absolutePath)
{
    struct stat status{};
    return stat(absolutePath.c_str(), &status) == 0 ? stampFrom(status) : FileStamp();
}

WholeFileReader::~WholeFileReader()
{
    if (m_folder >= 0)
        close(m_folder);
}

std::optional<WholeFile> WholeFileReader::tryToRead(const std::string& absolutePath, std::size_t largest,
                                                    std::string& storage)
{
    const Text folderPath = Text(absolutePath).substr(0, absolutePath.rfind('/') + 1);
    if (folderPath != m_folderPath) {
        if (m_folder >= 0)
            close(m_folder);
        m_folderPath = folderPath;
        m_folder = open(m_folderPath.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    }
    const int file =
        m_folder < 0 ? -1 : openat(m_folder, absolutePath.c_str() + folderPath.size(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return std::nullopt;
    const auto closing = qScopeGuard([file] { close(file); });
    struct stat status{};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || std::cmp_greater(status.st_size, largest))
        return std::nullopt;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (storage.size() < size)
        storage.resize(size);
    if (read(file, storage.data(), size) != status.st_size)
        return std::nullopt;
    return WholeFile{{storage.data(), size}, stampFrom(status)};
}

#else

std::optional<FolderEntries> listFolder(const std::string& path)
{
    return listFolderWithQt(path);
}

FileStamp stampOf(const std::string& absolutePath)
{
    const QFileInfo info(toQString(absolutePath));
    return {info.size(), info.lastModified().toMSecsSinceEpoch()};
}

WholeFileReader::~WholeFileReader() = default;

std::optional<WholeFile> WholeFileReader::tryToRead(const std::string&, std::size_t, std::string&)
{
    return std::nullopt;
}

#endif

} // namespace propscope
