#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace propscope {

/// UTF-8 owned by something that outlives the view, usually a file's Pool.
using Text = std::string_view;

constexpr char asciiLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
}

constexpr bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Bytes of multi-byte characters count, since C++ allows them in names.
constexpr bool isNameCharacter(char c)
{
    return (asciiLower(c) >= 'a' && asciiLower(c) <= 'z') || isDigit(c) || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

/// Compares as FName does.
constexpr bool equalsIgnoringCase(Text a, Text b)
{
    if (a.size() != b.size())
        return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (asciiLower(a[i]) != asciiLower(b[i]))
            return false;
    }
    return true;
}

constexpr bool endsWithIgnoringCase(Text text, Text ending)
{
    return text.size() >= ending.size() && equalsIgnoringCase(text.substr(text.size() - ending.size()), ending);
}

constexpr Text trimmed(Text text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Returns what precedes the first separator, and leaves what follows it in `rest`.
constexpr Text takeUntil(Text& rest, char separator)
{
    const std::size_t end = std::min(rest.find(separator), rest.size());
    const Text head = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return head;
}

template <typename... Parts>
std::string concat(const Parts&... parts)
{
    std::string result;
    result.reserve((Text(parts).size() + ...));
    (result.append(parts), ...);
    return result;
}

template <typename Range>
std::string joined(const Range& parts, Text separator)
{
    std::string result;
    Text gap;
    for (const auto& part : parts) {
        result.append(gap).append(part);
        gap = separator;
    }
    return result;
}

std::string lowered(Text text);

/// The items of a list separated by commas or spaces, as in HideFunctions.
std::vector<Text> listItems(Text list);

/// Up to `limit` candidates that look like a mistyping of `wanted`, nearest first.
std::vector<Text> nearMisses(Text wanted, const std::vector<Text>& candidates, std::size_t limit = 3);

} // namespace propscope
