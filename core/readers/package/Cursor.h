#pragma once

#include "core/model/Value.h"

#include <QtEndian>

#include <cstdint>
#include <optional>

class QIODevice;

namespace propscope::asset {

/// A file read through a small window, so that what is skipped costs nothing. Remembers the first fault found in it.
class PackageFile {
public:
    /// The file's bytes may be read `passes` times over. Objects that overlap or refer to each other in a circle use
    /// that up.
    PackageFile(QIODevice& device, std::int64_t passes);

    std::int64_t size() const { return m_size; }
    /// Valid until the next call. Empty after a fault.
    Text bytesAt(std::int64_t offset, std::int64_t count)
    {
        m_allowance -= count;
        const std::int64_t start = offset - m_windowStart;
        if (m_fault || m_allowance < 0 || start < 0 || start + count > std::ssize(m_window))
            return refill(offset, count);
        return {m_window.data() + start, static_cast<std::size_t>(count)};
    }

    /// Counts work other than reading against the allowance.
    void spend(std::int64_t bytes) { m_allowance -= bytes; }
    void fail(std::int64_t offset);
    /// Runs `read`, and forgets a fault that only it met. False if it met one.
    template <typename Read>
    bool attempt(Read read)
    {
        const bool wasSound = !m_fault;
        read();
        const bool isSound = !m_fault;
        if (wasSound && m_allowance >= 0)
            m_fault.reset();
        return isSound;
    }
    std::optional<std::int64_t> fault() const { return m_fault; }

private:
    Text refill(std::int64_t offset, std::int64_t count);

    QIODevice& m_device;
    std::int64_t m_size;
    /// Bytes that may still be read.
    std::int64_t m_allowance;
    std::string m_window;
    std::int64_t m_windowStart = 0;
    std::optional<std::int64_t> m_fault;
};

/// Reads Unreal's primitives from one range of a file. A read past the range marks the file as faulty and gives zeros,
/// so callers check once, at the end.
class Cursor {
public:
    explicit Cursor(PackageFile& file) : m_file(&file), m_end(file.size()) {}

    /// From an absolute offset to the end of this range.
    Cursor from(std::int64_t offset) const;
    /// Moves past the next `size` bytes and returns them as a range of their own.
    Cursor take(std::int64_t size);
    /// A copy whose failures leave the file sound, for details that may be left out.
    Cursor tentative() const;

    std::int64_t position() const { return m_position; }
    std::int64_t remaining() const { return m_end - m_position; }
    bool ok() const { return !m_failed && !m_file->fault(); }
    void fail();

    /// Valid until the next read of the file.
    Text bytes(std::int64_t count) { return advance(count) ? m_file->bytesAt(m_position - count, count) : Text(); }
    void skip(std::int64_t count) { advance(count); }

    template <typename Number>
    Number read()
    {
        const Text raw = bytes(sizeof(Number));
        return raw.empty() ? Number() : qFromLittleEndian<Number>(raw.data());
    }
    std::int32_t int32() { return read<std::int32_t>(); }
    std::uint8_t byte() { return read<std::uint8_t>(); }
    bool boolean();
    /// An array's length, which must leave room for that many items of at least `itemSize` bytes.
    std::int32_t count(std::int64_t itemSize);
    /// An FString, as UTF-8.
    std::string string();
    void appendString(std::string& target);
    /// A string that may be UTF-8 without a terminator.
    std::string narrowString();
    Guid guid();

private:
    bool advance(std::int64_t count)
    {
        if (count < 0 || count > remaining()) {
            fail();
            return false;
        }
        m_position += count;
        return true;
    }

    PackageFile* m_file;
    std::int64_t m_position = 0;
    std::int64_t m_end;
    bool m_failed = false;
    bool m_tentative = false;
};

} // namespace propscope::asset
