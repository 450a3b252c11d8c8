#include "core/base/JsonWriter.h"

#include "core/base/Utf8.h"

#include <cmath>
#include <cstring>

namespace propscope {
namespace {

/// Tests eight bytes at once for a control character, a quote, a backslash or a byte outside ASCII.
bool needsAttention(std::uint64_t bytes)
{
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t borrows = (bytes - ones * ' ') | ((bytes ^ ones * '"') - ones) | ((bytes ^ ones * '\\') - ones);
    return ((borrows | bytes) & ones * 0x80) != 0;
}

/// Copies text whether or not it can stand in JSON as it is, and tells which. The last word overlaps the one before.
template <typename Word>
bool copyWords(Text text, char* to)
{
    constexpr std::uint64_t plainPadding = sizeof(Word) == sizeof(std::uint64_t) ? 0 : 0x4141414100000000;
    const auto copyAt = [&](std::size_t offset) {
        Word word = 0;
        std::memcpy(&word, text.data() + offset, sizeof word);
        std::memcpy(to + offset, &word, sizeof word);
        return !needsAttention(word | plainPadding);
    };
    const std::size_t last = text.size() - sizeof(Word);
    bool plain = copyAt(last);
    for (std::size_t offset = 0; offset < last; offset += sizeof(Word))
        plain &= copyAt(offset);
    return plain;
}

std::size_t plainPrefixLength(Text text)
{
    std::size_t length = 0;
    for (std::uint64_t bytes = 0; length + sizeof bytes <= text.size(); length += sizeof bytes) {
        std::memcpy(&bytes, text.data() + length, sizeof bytes);
        if (needsAttention(bytes))
            break;
    }
    for (; length < text.size(); ++length) {
        const auto byte = static_cast<unsigned char>(text[length]);
        if (byte < ' ' || byte >= 0x80 || byte == '"' || byte == '\\')
            break;
    }
    return length;
}

bool copyIfPlain(Text text, char* to)
{
    if (text.size() >= sizeof(std::uint64_t))
        return copyWords<std::uint64_t>(text, to);
    if (text.size() >= sizeof(std::uint32_t))
        return copyWords<std::uint32_t>(text, to);
    std::ranges::copy(text, to);
    return plainPrefixLength(text) == text.size();
}

void appendJsonCharacter(std::string& output, Utf8Character character)
{
    switch (character.code) {
    case '"': output += "\\\""; return;
    case '\\': output += "\\\\"; return;
    case '\n': output += "\\n"; return;
    case '\r': output += "\\r"; return;
    case '\t': output += "\\t"; return;
    default: break;
    }
    // JSON allows the C1 controls, but a terminal may obey them.
    if (character.code >= 0xa0) {
        output += character.bytes;
        return;
    }
    constexpr Text hexDigits = "0123456789abcdef";
    output += "\\u00";
    output += hexDigits[character.code >> 4];
    output += hexDigits[character.code & 0xf];
}

} // namespace

JsonWriter& JsonWriter::value(Text text)
{
    bool isPlain = false;
    append(text.size() + 2, Place::AfterValue, [&](char* at) {
        *at++ = '"';
        isPlain = copyIfPlain(text, at);
        at[text.size()] = '"';
        return isPlain ? at + text.size() + 1 : at;
    });
    if (isPlain)
        return *this;
    while (!text.empty()) {
        const std::size_t plain = plainPrefixLength(text);
        m_output.append(text, 0, plain);
        text.remove_prefix(plain);
        if (!text.empty())
            appendJsonCharacter(m_output, takeCharacter(text));
    }
    m_output += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number)
{
    if (!std::isfinite(number))
        return null();
    char digits[32];
    const double withoutNegativeZero = number + 0.0;
    return raw({digits, std::to_chars(digits, digits + sizeof digits, withoutNegativeZero).ptr});
}

JsonWriter& JsonWriter::open(char bracket)
{
    append(1, Place::First, [bracket](char* at) { return std::fill_n(at, 1, bracket); });
    ++m_depth;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    --m_depth;
    const bool indented = m_layout == Layout::Indented;
    if (indented && m_place != Place::First)
        breakLine();
    m_output += bracket;
    if (indented && m_depth == 0)
        m_output += '\n';
    m_place = Place::AfterValue;
    return *this;
}

void JsonWriter::separateByLine()
{
    const Place place = std::exchange(m_place, Place::First);
    if (place == Place::AfterValue)
        m_output += ',';
    if (m_wantsNewLine || (place != Place::AfterKey && m_depth > 0))
        breakLine();
}

void JsonWriter::breakLine()
{
    m_wantsNewLine = false;
    m_output += '\n';
    m_output.append(m_layout == Layout::Indented ? 2 * m_depth : m_depth, ' ');
}

} // namespace propscope
