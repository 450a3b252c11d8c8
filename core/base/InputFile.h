#pragma once

#include <QFile>

namespace propscope {

/// A file of the user's, opened for reading without a buffer; check isOpen(). Unlike a plain QFile on Windows, it
/// does not keep other programs from renaming or deleting the file, which is how most of them save.
class InputFile : public QFile {
public:
    explicit InputFile(const QString& path);
};

#ifdef Q_OS_WIN
/// As the system's own calls need a path that may be longer than 260 characters.
std::wstring extendedLengthPath(const QString& path);
#endif

} // namespace propscope
