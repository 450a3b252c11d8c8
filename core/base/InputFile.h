#pragma once

#include <QFile>

#include <optional>

namespace propscope {

/// A file of the user's, opened for reading without a buffer; check isOpen(). Unlike a plain QFile on Windows, it
/// does not keep other programs from renaming or deleting the file, which is how most of them save.
class InputFile : public QFile {
public:
    explicit InputFile(const QString& path);

    /// As it was when first asked for. QFile would ask the system each time.
    qint64 size() const override;

private:
    mutable std::optional<qint64> m_size;
};

#ifdef Q_OS_WIN
/// As the system's own calls need a path that may be longer than 260 characters.
std::wstring extendedLengthPath(const QString& path);
#endif

} // namespace propscope
