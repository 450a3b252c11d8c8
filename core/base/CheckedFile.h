#pragma once

#include <QString>

namespace propscope {

/// Qt takes a short write for a success, and QSaveFile commits even if flushing its buffer fails. So open this one
/// Unbuffered: it writes on until all is written or the system says why not.
template <typename File>
class CheckedFile : public File {
public:
    using File::File;

    const QString& failure() const { return m_failure; }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size && m_failure.isEmpty();) {
            const qint64 written = File::writeData(data + done, size - done);
            if (written <= 0)
                m_failure = File::errorString();
            done += written;
        }
        return m_failure.isEmpty() ? size : -1;
    }

private:
    QString m_failure;
};

} // namespace propscope
