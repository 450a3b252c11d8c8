#pragma once

#include "core/edits/Replacement.h"

#include <optional>

namespace propscope {

/// Sets `key` to the string `value` in the object `group` of a JSON file, which may have comments and trailing commas.
/// Either is added if it is missing. No value if the text holds no object. The three names need no escapes.
std::optional<Replacement> settingInJson(Text json, Text group, Text key, Text value);

} // namespace propscope
