#include "core/base/JsonWriter.h"

#include "core/base/Utf8.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace propscope {
namespace {

/// A control character, a quote, a backslash or a byte outside ASCII.
bool needsAttention(char byte)
{
    return (static_cast<signed char>(byte) < ' ') | (byte == '"') | (byte == '\\');
}

using Block = std::array<char, 16>;

/// Compilers turn a loop of fixed length into vector instructions.
inline bool needsAttention(Block block)
{
    Block marks;
    for (std::size_t i = 0; i < block.size(); ++i)
        marks[i] = static_cast<char>(needsAttention(block[i]) ? -1 : 0);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(marks);
    return (halves[0] | halves[1]) != 0;
}

/// Copies a text of one or two words, which may overlap, and tells whether it is plain.
template <typename Word>
bool copyEnds(Text text, char* to)
{
    const std::size_t last = text.size() - sizeof(Word);
    Word head = 0;
    Word tail = 0;
    std::memcpy(&head, &text.front(), sizeof head);
    std::memcpy(&tail, text.data() + last, sizeof tail);
    std::memcpy(to, &head, sizeof head);
    std::memcpy(to + last, &tail, sizeof tail);
    const auto filled = [](Word word) { return word * (UINT64_MAX / static_cast<Word>(-1)); };
    return !needsAttention(std::bit_cast<Block>(std::array<std::uint64_t, 2>{filled(head), filled(tail)}));
}

/// Copies the text up to the first byte that needs attention, and perhaps more. Returns where that byte is.
std::size_t copyPlainPrefix(Text text, char* to)
{
    std::size_t length = 0;
    for (Block block; text.size() >= block.size() && length < text.size(); length += block.size()) {
        length = std::min(length, text.size() - block.size());
        std::memcpy(block.data(), text.data() + length, block.size());
        std::memcpy(to + length, block.data(), block.size());
        if (needsAttention(block))
            break;
    }
    for (; length < text.size() && !needsAttention(text[length]); ++length)
        to[length] = text[length];
    return length;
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

bool JsonWriter::quoteIfPlain(Text text, char* to)
{
    *to++ = '"';
    to[text.size()] = '"';
    if (text.size() > sizeof(Block) || text.size() < sizeof(std::uint32_t))
        return copyPlainPrefix(text, to) == text.size();
    return text.size() >= sizeof(std::uint64_t) ? copyEnds<std::uint64_t>(text, to) : copyEnds<std::uint32_t>(text, to);
}

JsonWriter& JsonWriter::appendEscaped(Text text)
{
    m_output += '"';
    while (!text.empty()) {
        const std::size_t used = m_output.size();
        m_output.resize_and_overwrite(
            used + text.size(), [&](char* data, std::size_t) { return used + copyPlainPrefix(text, data + used); });
        text.remove_prefix(m_output.size() - used);
        if (!text.empty())
            appendJsonCharacter(m_output, takeCharacter(text));
    }
    m_output += '"';
    return *this;
}

JsonWriter& JsonWriter::pair(Text first, Text second)
{
    const std::size_t size = first.size() + 4 + (second.empty() ? 0 : second.size() + 3);
    bool isPlain = false;
    append(NoKey(), size, Place::AfterValue, [&](char* at) {
        at[0] = '[';
        at[first.size() + 3] = ',';
        at[size - 1] = ']';
        isPlain = m_layout == Layout::Compact && quoteIfPlain(first, at + 1) &&
                  (second.empty() || quoteIfPlain(second, at + first.size() + 4));
        return isPlain ? at + size : at;
    });
    if (isPlain)
        return *this;
    m_place = Place::AfterKey;
    beginArray().value(first);
    return (second.empty() ? *this : value(second)).endArray();
}

JsonWriter& JsonWriter::value(double number)
{
    if (!std::isfinite(number))
        return null();
    char digits[32];
    const double withoutNegativeZero = number + 0.0;
    return raw({digits, std::to_chars(digits, digits + sizeof digits, withoutNegativeZero).ptr});
}

void JsonWriter::closeIndented(char bracket)
{
    if (m_place != Place::First)
        breakLine();
    m_output += bracket;
    if (m_depth == 0)
        m_output += '\n';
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
    for (std::size_t left = m_layout == Layout::Indented ? 2 * m_depth : m_depth; left > 0; --left)
        m_output += ' ';
}

} // namespace propscope
