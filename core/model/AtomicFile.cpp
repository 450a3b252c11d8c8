#include "core/model/AtomicFile.h"

#include <QDir>
#include <QSaveFile>

namespace propscope {

WriteResult writeAtomically(const QString& path, const std::function<WriteResult(QIODevice&)>& write)
{
    QSaveFile file(path);
    const auto failure = [&] {
        return std::unexpected(Message(Phrase("unwritable-output", "Cannot write %1: %2"),
                                       QDir::toNativeSeparators(path).toStdString(), file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure();
    if (WriteResult written = write(file); !written)
        return written;
    if (!file.commit())
        return failure();
    return {};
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
