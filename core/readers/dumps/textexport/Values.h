#pragma once

#include "core/base/Text.h"

#include <charconv>
#include <optional>

/// The values of Unreal's text export. Each function takes a value as it is written.
namespace propscope::t3d {

/// The items of `(A,B,...)`, one level deep.
std::vector<Text> itemsOf(Text list);
/// False if the closing bracket is missing.
bool isWholeList(Text list);
/// The value of `Key=` in `(Key=Value,...)`. Empty if it is absent.
Text fieldOf(Text structure, Text key);
/// A word, a quoted string or a text macro such as NSLOCTEXT, without quotes and escapes.
std::string stringOf(Text value);
/// The path in an object reference, however the release quotes it. Empty for None.
std::string pathOf(Text reference);
/// The last name of that path.
std::string objectNameOf(Text reference);
bool isTrue(Text value);
/// The length of the value that `text` starts with, up to a separator outside quotes and brackets.
std::size_t valueLength(Text text, Text separators);

template <typename Number>
std::optional<Number> numberOf(Text value)
{
    Number number{};
    const auto [stop, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    return error == std::errc() && stop - value.data() == std::ssize(value) ? std::optional(number) : std::nullopt;
}

} // namespace propscope::t3d
