#pragma once

#include "core/base/Text.h"

#include <optional>

namespace propscope {

/// What a value in quotes says, with escapes resolved. Other text stays as it is.
std::string unquotedIniValue(Text value);

/// The items of `(A, "B,C", (D, E))`, as written. No value unless the parentheses and quotes pair up.
std::optional<std::vector<Text>> iniListItems(Text value);

/// The value of `Name` in `(Name=Value, ...)`, as written. Case is ignored.
std::optional<Text> iniField(const std::vector<Text>& items, Text name);

} // namespace propscope
