#include "core/readers/package/Cursor.h"

#include <QIODevice>
#include <QStringDecoder>

namespace propscope::asset {
namespace {

/// The tables of most packages fit in one window.
constexpr std::int64_t kWindowSize = 8192;
constexpr std::int64_t kLongestString = std::int64_t{16} << 20;

bool isAscii(Text text)
{
    // By words, since every name of every package comes through here.
    std::uint64_t bits = 0;
    if (text.size() < sizeof bits) {
        for (const char c : text)
            bits |= static_cast<unsigned char>(c);
    } else {
        bits = qFromLittleEndian<std::uint64_t>(text.data() + text.size() - sizeof bits);
        for (; text.size() > sizeof bits; text.remove_prefix(sizeof bits))
            bits |= qFromLittleEndian<std::uint64_t>(text.data());
    }
    return (bits & 0x8080808080808080) == 0;
}

Q_NEVER_INLINE void appendDecoded(std::string& target, Text raw, QStringConverter::Encoding encoding)
{
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(QByteArrayView(raw));
    target += text.toStdString();
}

} // namespace

PackageFile::PackageFile(QIODevice& device, std::int64_t passes)
    : m_device(device), m_size(device.size()), m_allowance(passes * m_size)
{
}

void PackageFile::fail(std::int64_t offset)
{
    if (!m_fault)
        m_fault = offset;
}

Text PackageFile::refill(std::int64_t offset, std::int64_t count)
{
    if (m_allowance < 0)
        fail(offset);
    if (m_fault)
        return {};
    // A small file is read whole, which spares the calls that fetch its end.
    const std::int64_t wanted =
        std::min(m_size <= 2 * kWindowSize ? m_size : std::max(count, kWindowSize), m_size - offset);
    const bool isPlaced = offset == m_device.pos() || m_device.seek(offset);
    m_window.resize_and_overwrite(static_cast<std::size_t>(wanted), [&](char* data, std::size_t) {
        return static_cast<std::size_t>(isPlaced ? std::max<qint64>(m_device.read(data, wanted), 0) : 0);
    });
    m_windowStart = offset;
    if (!isPlaced || std::ssize(m_window) != wanted) {
        m_window.clear();
        fail(offset);
        return {};
    }
    return {m_window.data(), static_cast<std::size_t>(count)};
}

Cursor Cursor::from(std::int64_t offset) const
{
    Cursor moved = *this;
    if (offset < 0 || offset > m_end)
        moved.fail();
    else
        moved.m_position = offset;
    return moved;
}

Cursor Cursor::take(std::int64_t size)
{
    Cursor part = *this;
    if (!advance(size))
        return *this;
    part.m_end = m_position;
    return part;
}

Cursor Cursor::tentative() const
{
    Cursor copy = *this;
    copy.m_tentative = true;
    return copy;
}

void Cursor::fail()
{
    if (!m_tentative)
        m_file->fail(m_position);
    m_failed = true;
    m_position = m_end;
}

bool Cursor::boolean()
{
    const std::int32_t value = int32();
    if (value != 0 && value != 1)
        fail();
    return value == 1;
}

std::int32_t Cursor::count(std::int64_t itemSize)
{
    const std::int32_t items = int32();
    if (items >= 0 && items * itemSize <= remaining())
        return items;
    fail();
    return 0;
}

std::string Cursor::string()
{
    std::string text;
    appendString(text);
    return text;
}

std::string Cursor::narrowString()
{
    Cursor utf8 = tentative();
    const std::int32_t length = utf8.int32();
    const Text raw = utf8.bytes(length > kLongestString ? -1 : length);
    if (raw.empty() || raw.back() == '\0')
        return string();
    m_position = utf8.m_position;
    std::string text;
    appendDecoded(text, raw, QStringConverter::Utf8);
    return text;
}

Guid Cursor::guid()
{
    Guid guid;
    for (std::uint32_t& part : guid.parts)
        part = read<std::uint32_t>();
    return guid;
}

void Cursor::appendString(std::string& target)
{
    const std::int64_t length = int32();
    const bool wide = length < 0;
    const std::int64_t size = wide ? -2 * length : length;
    if (size > kLongestString) {
        fail();
        return;
    }
    Text raw = bytes(size);
    if (raw.empty())
        return;
    raw.remove_suffix(wide ? 2 : 1);
    if (!wide && isAscii(raw))
        target += raw;
    else
        appendDecoded(target, raw, wide ? QStringConverter::Utf16LE : QStringConverter::Latin1);
}

} // namespace propscope::asset
