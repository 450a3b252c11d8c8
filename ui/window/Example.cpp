#include "ui/window/Example.h"

#include "core/base/AtomicFile.h"
#include "core/base/QtText.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QResource>
#include <QStandardPaths>

namespace propscope::ui {
namespace {

constexpr auto kEmbeddedExample = ":/example/Lantern";

QStringList embeddedFiles()
{
    QStringList paths;
    for (QDirIterator files(kEmbeddedExample, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    return paths;
}

} // namespace

QString exampleFolder()
{
    // Each edition of the example has a folder of its own, so that none is mixed with edits to another.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& path : embeddedFiles())
        hash.addData(QResource(path).uncompressedData());
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/example/" +
           hash.result().first(4).toHex() + "/Lantern";
}

std::expected<void, Message> unpackExample()
{
    const QDir copy(exampleFolder());
    for (const QString& source : embeddedFiles()) {
        const QString target = copy.filePath(QDir(kEmbeddedExample).relativeFilePath(source));
        if (QFileInfo::exists(target))
            continue;
        // If the folder cannot be made, the write says why.
        QDir().mkpath(QFileInfo(target).path());
        if (const WriteResult written = writeAtomically(target, viewOf(QResource(source).uncompressedData())); !written)
            return written;
    }
    return {};
}

} // namespace propscope::ui
