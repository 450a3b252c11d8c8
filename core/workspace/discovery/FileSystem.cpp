#include "core/workspace/discovery/FileSystem.h"

#include "core/base/InputFile.h"
#include "core/base/QtText.h"

#include <QDateTime>
#include <QDirIterator>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace propscope {
namespace {

EntryKind entryKindOf(const QFileInfo& entry)
{
    // Qt would follow a Windows shortcut, which no build tool does.
    if (entry.isShortcut())
        return EntryKind::Other;
    if (entry.isDir())
        return entry.isSymbolicLink() || entry.isJunction() ? EntryKind::LinkedFolder : EntryKind::Folder;
    if (entry.isFile())
        return EntryKind::File;
    return entry.isSymLink() && !entry.exists() ? EntryKind::BrokenLink : EntryKind::Other;
}

} // namespace

std::optional<FolderEntries> listFolder(const std::string& path)
{
    constexpr std::size_t usualCount = 8;
    FolderEntries entries;
    entries.reserve(usualCount);
    QDirIterator iterator(toQString(path), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    while (iterator.hasNext()) {
        const QFileInfo entry = iterator.nextFileInfo();
        entries.push_back({entry.fileName().toStdString(), entryKindOf(entry)});
    }
    if (entries.empty() && !QFileInfo(toQString(path)).isReadable())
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
