#include "core/base/AtomicFile.h"

#include "core/base/CheckedFile.h"

#include <QDir>
#include <QOperatingSystemVersion>
#include <QSaveFile>
#include <QThread>

namespace propscope {

namespace {

/// Windows replaces no file while it is being read, be it by a virus scanner or by our own reload.
constexpr int kRetries = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows ? 20 : 0;
constexpr unsigned long kRetryMilliseconds = 25;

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
    bool wasOpened = false;
    const auto write = [bytes, &wasOpened](QIODevice& file) {
        wasOpened = true;
        // The file remembers a failed write.
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        return WriteResult();
    };
    WriteResult written = writeAtomically(path, write);
    for (int retry = 0; retry < kRetries && !written && wasOpened; ++retry) {
        QThread::msleep(kRetryMilliseconds);
        written = writeAtomically(path, write);
    }
    return written;
}

} // namespace propscope
