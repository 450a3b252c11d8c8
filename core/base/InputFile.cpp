#include "core/base/InputFile.h"

#ifdef Q_OS_WIN
#include <QDir>

#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace propscope {

#ifdef Q_OS_WIN

std::wstring extendedLengthPath(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.sliced(1) : R"(\\?\)" + native).toStdWString();
}

InputFile::InputFile(const std::string& path)
    : m_handle(CreateFileW(extendedLengthPath(QString::fromStdString(path)).c_str(), GENERIC_READ,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                           FILE_ATTRIBUTE_NORMAL, nullptr))
{
    if (m_handle == INVALID_HANDLE_VALUE) {
        noteFailure();
        return;
    }
    constexpr std::int64_t ticksPerMillisecond = 10'000;
    constexpr std::int64_t millisecondsUntil1970 = 11'644'473'600'000;
    LARGE_INTEGER size{};
    FILETIME time{};
    m_isStream = GetFileType(m_handle) != FILE_TYPE_DISK;
    if (!m_isStream && !(GetFileSizeEx(m_handle, &size) && GetFileTime(m_handle, nullptr, nullptr, &time))) {
        noteFailure();
        CloseHandle(m_handle);
        return;
    }
    m_size = size.QuadPart;
    // Zero stands for no time, as it does for QFileInfo.
    if (const std::int64_t ticks = std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime)
        m_modified = ticks / ticksPerMillisecond - millisecondsUntil1970;
    open(ReadOnly | Unbuffered);
}

void InputFile::close()
{
    if (isOpen())
        CloseHandle(m_handle);
    QIODevice::close();
}

qint64 InputFile::readAt(qint64 offset, char* data, qint64 most) const
{
    // A network drive refuses much more at once.
    constexpr qint64 largestRead = qint64{32} << 20;
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    DWORD count = 0;
    const bool isRead = ReadFile(m_handle, data, static_cast<DWORD>(std::min(most, largestRead)), &count,
                                 m_isStream ? nullptr : &place);
    return isRead || GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE ? qint64{count} : -1;
}

#else

InputFile::InputFile(const std::string& path) : m_handle(::open(path.c_str(), O_RDONLY | O_CLOEXEC))
{
    struct stat info{};
    if (m_handle < 0) {
        noteFailure();
        return;
    }
    m_isStream = fstat(m_handle, &info) != 0 || !S_ISREG(info.st_mode);
    m_size = info.st_size;
#ifdef Q_OS_DARWIN
    const timespec time = info.st_mtimespec;
#else
    const timespec time = info.st_mtim;
#endif
    m_modified = std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
    open(ReadOnly | Unbuffered);
    if (S_ISDIR(info.st_mode)) {
        close();
        errno = EISDIR;
        noteFailure();
    }
}

void InputFile::close()
{
    if (isOpen())
        ::close(m_handle);
    QIODevice::close();
}

qint64 InputFile::readAt(qint64 offset, char* data, qint64 most) const
{
    const auto wanted = static_cast<std::size_t>(most);
    qint64 count = 0;
    do {
        count = m_isStream ? ::read(m_handle, data, wanted) : pread(m_handle, data, wanted, offset);
    } while (count < 0 && errno == EINTR);
    return count;
}

#endif

qint64 InputFile::readData(char* data, qint64 most)
{
    qint64 done = 0;
    for (qint64 count = 1; count > 0 && done < most; done += count) {
        count = readAt(pos() + done, data + done, most - done);
        if (count < 0) {
            noteFailure();
            return -1;
        }
    }
    return done;
}

void InputFile::noteFailure()
{
    setErrorString(qt_error_string());
    m_hasFailed = true;
}

} // namespace propscope
