#include "core/base/InputFile.h"

#ifdef Q_OS_WIN
#include <QDir>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

#include <tuple>

namespace propscope {

#ifdef Q_OS_WIN

std::wstring extendedLengthPath(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.sliced(1) : R"(\\?\)" + native).toStdWString();
}

InputFile::InputFile(const QString& path)
{
    const HANDLE handle = CreateFileW(extendedLengthPath(path).c_str(), GENERIC_READ,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        setErrorString(qt_error_string());
    else
        std::ignore = open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY), ReadOnly | Unbuffered,
                           AutoCloseHandle);
}

#else

InputFile::InputFile(const QString& path) : QFile(path)
{
    if (!path.isEmpty())
        std::ignore = open(ReadOnly | Unbuffered);
}

#endif

qint64 InputFile::size() const
{
    if (!m_size)
        m_size = QFile::size();
    return *m_size;
}

} // namespace propscope
