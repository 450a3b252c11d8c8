#include "core/workspace/discovery/FileSystem.h"

#include "core/base/InputFile.h"
#include "core/base/QtText.h"

#include <QDateTime>
#include <QFileInfo>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <dirent.h>
#endif

namespace propscope {
namespace {

EntryKind entryKindOf(const QFileInfo& entry)
{
    if (entry.isDir())
        return entry.isSymbolicLink() || entry.isJunction() ? EntryKind::LinkedFolder : EntryKind::Folder;
    if (entry.isFile())
        return EntryKind::File;
    return entry.isSymLink() && !entry.exists() ? EntryKind::BrokenLink : EntryKind::Other;
}

/// Calls `take(name, kind)`, with no kind where it has to be looked up. False if the folder cannot be read.
/// QDirIterator would make listing take a third longer.
bool forEachEntry(const std::string& path, const auto& take)
{
#ifdef Q_OS_WIN
    WIN32_FIND_DATAW entry;
    const std::wstring folder = extendedLengthPath(toQString(path));
    const HANDLE search =
        FindFirstFileExW((folder + (folder.ends_with(L'\\') ? L"*" : L"\\*")).c_str(), FindExInfoBasic, &entry,
                         FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND;
    do {
        const DWORD attributes = entry.dwFileAttributes;
        const bool isLink =
            (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(entry.dwReserved0);
        const EntryKind kind = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::Folder : EntryKind::File;
        take(QString::fromWCharArray(entry.cFileName).toStdString(), isLink ? std::nullopt : std::optional(kind));
    } while (FindNextFileW(search, &entry));
    FindClose(search);
#else
    DIR* const folder = opendir(path.c_str());
    if (!folder)
        return false;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has this stream.
    while (const dirent* entry = readdir(folder)) {
        const EntryKind kind = entry->d_type == DT_DIR ? EntryKind::Folder : EntryKind::File;
        take(entry->d_name, entry->d_type == DT_DIR || entry->d_type == DT_REG ? std::optional(kind) : std::nullopt);
    }
    closedir(folder);
#endif
    return true;
}

} // namespace

std::optional<FolderEntries> listFolder(const std::string& path)
{
    constexpr std::size_t usualCount = 8;
    FolderEntries entries;
    entries.reserve(usualCount);
    const bool isReadable = forEachEntry(path, [&](Text name, std::optional<EntryKind> kind) {
        if (name != "." && name != "..")
            entries.push_back(
                {std::string(name), kind ? *kind : entryKindOf(QFileInfo(toQString(concat(path, "/", name))))});
    });
    if (!isReadable)
        return std::nullopt;
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

QString realPathOf(const QString& path)
{
#ifdef Q_OS_WIN
    // Qt's canonical path follows no junction.
    const HANDLE handle = CreateFileW(extendedLengthPath(path).c_str(), 0, 0, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
        std::wstring real(UNICODE_STRING_MAX_CHARS, L'\0');
        real.resize(GetFinalPathNameByHandleW(handle, real.data(), UNICODE_STRING_MAX_CHARS, VOLUME_NAME_DOS));
        CloseHandle(handle);
        if (!real.empty())
            return QString::fromStdWString(real).replace('\\', '/').replace("//?/UNC/", "//").remove("//?/");
    }
#endif
    return QFileInfo(path).canonicalFilePath();
}

bool isNameAmong(Text name, std::initializer_list<Text> names)
{
    return std::ranges::any_of(names, [name](Text each) { return equalsIgnoringCase(name, each); });
}

bool isWithin(const QString& inner, const QString& outer)
{
    return inner == outer || inner.startsWith(outer.endsWith('/') ? outer : outer + '/');
}

FileStamp stampOf(const std::string& absolutePath)
{
    const QFileInfo info(toQString(absolutePath));
    return {info.size(), info.lastModified().toMSecsSinceEpoch()};
}

} // namespace propscope
