#include "core/model/Value.h"

#include <charconv>
#include <utility>

namespace propscope {
namespace {

constexpr std::size_t kDigitsInGuidPart = 8;

void appendValue(std::string& line, const Value& value, std::size_t limit);

void appendItems(std::string& line, const Value& value, Text separator, std::size_t limit)
{
    Text gap;
    for (const Value& item : value.items()) {
        line += std::exchange(gap, separator);
        if (line.size() >= limit) {
            line += "…";
            return;
        }
        if (!item.name.empty())
            line += item.index > 0 ? concat(item.name, "[", std::to_string(item.index), "]=") : concat(item.name, "=");
        appendValue(line, item, limit);
    }
}

void appendShortened(std::string& line, Text text, std::size_t limit)
{
    std::size_t length = std::min(text.size(), limit);
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0) == 0x80)
        --length;
    for (const char c : text.substr(0, length))
        line += isSpace(c) ? ' ' : c;
    if (length < text.size())
        line += "…";
}

void appendValue(std::string& line, const Value& value, std::size_t limit)
{
    switch (value.form) {
    case ValueForm::Undecoded: line += concat("<", value.type, ", ", value.text, " B>"); break;
    case ValueForm::Bool:
    case ValueForm::Number:
    case ValueForm::Enumerator:
    case ValueForm::Reference: appendShortened(line, value.text, limit); break;
    case ValueForm::String:
        appendShortened(line += '"', value.text, limit);
        line += '"';
        break;
    case ValueForm::Struct:
        appendItems(line += '(', value, ", ", limit);
        line += ')';
        break;
    case ValueForm::List:
    case ValueForm::Map:
        appendItems(line += '[', value, ", ", limit);
        line += ']';
        break;
    case ValueForm::Entry: appendItems(line, value, ": ", limit); break;
    case ValueForm::Removed: appendItems(line += '-', value, {}, limit); break;
    }
}

} // namespace

std::string Guid::toString() const
{
    std::string digits;
    for (const std::uint32_t part : parts) {
        for (int shift = 28; shift >= 0; shift -= 4)
            digits += "0123456789ABCDEF"[(part >> shift) & 0xF];
    }
    return digits;
}

Guid Guid::parse(Text digits)
{
    Guid guid;
    if (digits.size() != kDigitsInGuidPart * guid.parts.size())
        return {};
    const char* next = digits.data();
    for (std::uint32_t& part : guid.parts) {
        const char* const end = next + kDigitsInGuidPart;
        if (std::from_chars(std::exchange(next, end), end, part, 16).ptr != end)
            return {};
    }
    return guid;
}

std::span<const Value> Value::items() const
{
    return {firstItem, itemCount};
}

const Value* Value::member(Text memberName) const
{
    return valueNamed(items(), memberName);
}

std::string Value::toString(std::size_t limit) const
{
    std::string line;
    appendValue(line, *this, limit);
    return line;
}

const Value* valueNamed(std::span<const Value> values, Text name)
{
    const auto found =
        std::ranges::find_if(values, [name](const Value& value) { return equalsIgnoringCase(value.name, name); });
    return found == values.end() ? nullptr : &*found;
}

} // namespace propscope
