#include "tests/support/TestData.h"

#include <QDir>
#include <QFile>

namespace propscope::test {

QString sourcePath(const QString& relative)
{
    // A cross-build's path lacks the drive letter.
    return QFileInfo(QStringLiteral(PROPSCOPE_SOURCE_DIR)).absoluteFilePath() + '/' + relative;
}

QString dataPath(const QString& relative)
{
    return sourcePath("tests/data/" + relative);
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace propscope::test
