#include "ui/window/Example.h"

#include "core/base/AtomicFile.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QDirIterator>
#include <QResource>
#include <QStandardPaths>

namespace propscope::ui {
namespace {

bool holdsBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.size() == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

QString exampleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/example/Lantern";
}

std::expected<void, Message> unpackExample()
{
    const QDir embedded(":/example/Lantern");
    const QDir copy(exampleFolder());
    for (QDirIterator files(embedded.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString source = files.next();
        const QString target = copy.filePath(embedded.relativeFilePath(source));
        const QByteArray bytes = QResource(source).uncompressedData();
        if (holdsBytes(target, bytes))
            continue;
        // If the folder cannot be made, the write says why.
        QDir().mkpath(QFileInfo(target).path());
        if (const WriteResult written = writeAtomically(target, viewOf(bytes)); !written)
            return written;
    }
    return {};
}

} // namespace propscope::ui
