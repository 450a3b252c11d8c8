#pragma once

#include "core/base/JsonWriter.h"
#include "core/model/Project.h"

namespace propscope {

/// One entry of a `diagnostics` list. `file` is empty and `line` is zero where there is none.
void writeProblem(JsonWriter& json, const Problem& problem);
/// The same without the braces, for callers that add fields.
void writeProblemFields(JsonWriter& json, const Problem& problem);

} // namespace propscope
