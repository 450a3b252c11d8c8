#include "core/workspace/editing/FileChange.h"

#include "core/base/InputFile.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace propscope {
namespace {

/// An administrator could replace such a file, but its mark still says that it is not checked out.
bool isReadOnly(const QFileInfo& file)
{
    return !file.isWritable() ||
           !file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

WriteResult checkWritable(const FileChange& change)
{
    const auto bytes = currentBytes(change.absolutePath, change.path);
    if (!bytes)
        return std::unexpected(bytes.error());
    if (*bytes != change.before)
        return std::unexpected(changedSinceRead(change.path));
    if (change.before && isReadOnly(QFileInfo(toQString(change.absolutePath))))
        return std::unexpected(
            Message(Phrase("file-read-only", "%1 is read-only. Check it out of source control, or make it writable."),
                    change.path));
    return {};
}

WriteResult putBytes(const FileChange& change, const std::optional<std::string>& bytes)
{
    const QString path = toQString(change.absolutePath);
    if (bytes) {
        // If this fails, so does the write, with the reason.
        QDir().mkpath(QFileInfo(path).path());
        return writeAtomically(path, *bytes);
    }
    if (QFile file(path); !file.remove())
        return std::unexpected(
            Message(Phrase("undeletable-file", "Cannot delete %1: %2"), change.path, file.errorString().toStdString()));
    return {};
}

} // namespace

Message changedSinceRead(Text path)
{
    return {Phrase("file-changed", "%1 has changed since it was read."), path};
}

std::expected<std::optional<std::string>, Message> currentBytes(const std::string& absolutePath, Text shownPath)
{
    if (!QFileInfo::exists(toQString(absolutePath)))
        return std::nullopt;
    InputFile file(absolutePath);
    const QByteArray bytes = file.isOpen() ? file.readAll() : QByteArray();
    if (file.hasFailed())
        return std::unexpected(
            Message(Phrase("unreadable-for-edit", "Cannot read %1: %2"), shownPath, file.errorString().toStdString()));
    return bytes.toStdString();
}

WriteResult writeChanges(std::span<const FileChange> changes)
{
    for (const FileChange& change : changes) {
        if (WriteResult writable = checkWritable(change); !writable)
            return writable;
    }
    for (std::size_t index = 0; index < changes.size(); ++index) {
        WriteResult written = putBytes(changes[index], changes[index].after);
        if (written)
            continue;
        for (const FileChange& earlier : changes.first(index)) {
            if (!putBytes(earlier, earlier.before))
                written =
                    std::unexpected(Message(Phrase("not-restored", "%1 %2 was changed, and could not be put back."),
                                            written.error(), earlier.path));
        }
        return written;
    }
    return {};
}

std::vector<FileChange> reversed(std::vector<FileChange> changes)
{
    for (FileChange& change : changes)
        std::swap(change.before, change.after);
    return changes;
}

} // namespace propscope
