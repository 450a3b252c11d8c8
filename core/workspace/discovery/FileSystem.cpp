#include "core/workspace/discovery/FileSystem.h"

#include "core/base/QtText.h"

#include <QDateTime>
#include <QDirIterator>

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
    FolderEntries entries;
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

FileStamp stampOf(const std::string& absolutePath)
{
    const QFileInfo info(toQString(absolutePath));
    return {info.size(), info.lastModified().toMSecsSinceEpoch()};
}

} // namespace propscope
