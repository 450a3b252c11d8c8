#include "core/base/AtomicFile.h"

#include "core/base/CheckedFile.h"

#include <QDir>
#include <QSaveFile>

namespace propscope {

namespace {

template <typename File, typename Finish>
WriteResult writeThrough(const QString& path, const std::function<WriteResult(QIODevice&)>& write, Finish finish)
{
    CheckedFile<File> file(path);
    const auto failure = [&](const QString& cause) {
        return std::unexpected(Message(Phrase("unwritable-output", "Cannot write %1: %2"),
                                       QDir::toNativeSeparators(path).toStdString(), cause.toStdString()));
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failure(file.errorString());
    WriteResult written = write(file);
    if (!file.failure().isEmpty())
        return failure(file.failure());
    if (written && !finish(file))
        return failure(file.errorString());
    return written;
}

} // namespace

WriteResult writeAtomically(const QString& path, const std::function<WriteResult(QIODevice&)>& write)
{
    // Renaming over a device or a pipe would destroy it, and it has no older contents to protect.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir())
        return writeThrough<QFile>(path, write, [](QFile& file) { return file.flush(); });
    return writeThrough<QSaveFile>(path, write, [](QSaveFile& file) { return file.commit(); });
}

WriteResult writeAtomically(const QString& path, Text bytes)
{
    return writeAtomically(path, [bytes](QIODevice& file) {
        // The file remembers a failed write.
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        return WriteResult();
    });
}

} // namespace propscope
