#pragma once

#include "core/edits/Fix.h"
#include "core/model/EngineVersion.h"

#include <optional>

namespace propscope {

/// Finds the edit's place in the decoded text of its file. The replacements count from the start of that text, and
/// their lines end in LF. No value if the text does not hold what the edit was made for.
std::optional<std::vector<Replacement>> placeEdit(const TextEdit& edit, Text text, EngineVersion version);

} // namespace propscope
