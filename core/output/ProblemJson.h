#pragma once

#include "core/base/JsonWriter.h"
#include "core/model/Project.h"

namespace propscope {

/// The fields of an entry of a `diagnostics` list. `file` is empty and `line` is zero where there is none.
void writeProblemFields(JsonWriter& json, const Problem& problem);

} // namespace propscope
