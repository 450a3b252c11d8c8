#pragma once

#include <QByteArray>
#include <QString>

namespace propscope::test {

/// The absolute path of a file or folder below tests/data.
QString dataPath(const QString& relative);
/// The absolute path of a file or folder in the repository, such as "resources/example".
QString sourcePath(const QString& relative);
/// These two end the test run if they fail.
QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

} // namespace propscope::test
