#pragma once

#include <QIODevice>

#include <cstdint>
#include <string>

namespace propscope {

/// A file of the user's, opened for reading without a buffer; check isOpen(). A QFile on Windows would keep other
/// programs from renaming or deleting the file, which is how most of them save. It also makes more system calls.
class InputFile final : public QIODevice {
public:
    /// The path is UTF-8.
    explicit InputFile(const std::string& path);
    explicit InputFile(const QString& path) : InputFile(path.toStdString()) {}
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile() override { close(); }

    /// These two are as they were on opening. The time is in milliseconds since 1970.
    qint64 size() const override { return m_size; }
    std::int64_t modified() const { return m_modified; }
    bool isSequential() const override { return m_isStream; }
    /// Opening or a read has failed, and errorString() says why.
    bool hasFailed() const { return m_hasFailed; }
    void close() override;

private:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char*, qint64) override { return -1; }
    /// Negative on failure. A stream ignores the offset.
    qint64 readAt(qint64 offset, char* data, qint64 most) const;
    void noteFailure();

#ifdef Q_OS_WIN
    Qt::HANDLE m_handle;
#else
    int m_handle;
#endif
    qint64 m_size = 0;
    std::int64_t m_modified = 0;
    bool m_isStream = false;
    bool m_hasFailed = false;
};

#ifdef Q_OS_WIN
/// As the system's own calls need a path that may be longer than 260 characters.
std::wstring extendedLengthPath(const QString& path);
#endif

} // namespace propscope
