#include "core/base/AtomicFile.h"

#include <QDir>
#include <QSaveFile>

namespace propscope {

namespace {

template <typename File, typename Finish>
WriteResult writeThrough(const QString& path, const std::function<WriteResult(QIODevice&)>& write, Finish finish)
{
    File file(path);
    const auto failure = [&] {
        return std::unexpected(Message(Phrase("unwritable-output", "Cannot write %1: %2"),
                                       QDir::toNativeSeparators(path).toStdString(), file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure();
    if (WriteResult written = write(file); !written)
        return written;
    if (!finish(file))
        return failure();
    return {};
}

} // namespace

WriteResult writeAtomically(const QString& path, const std::function<WriteResult(QIODevice&)>& write)
{
    // Renaming over a device or a pipe would destroy it, and it has no older contents to protect.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir())
        return writeThrough<QFile>(path, write,
                                   [](QFile& file) { return file.error() == QFile::NoError && file.flush(); });
    return writeThrough<QSaveFile>(path, write, [](QSaveFile& file) { return file.commit(); });
}

WriteResult writeAtomically(const QString& path, Text bytes)
{
    return writeAtomically(path, [bytes](QIODevice& file) {
        // QSaveFile remembers a failed write and refuses to commit.
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        return WriteResult();
    });
}

} // namespace propscope
