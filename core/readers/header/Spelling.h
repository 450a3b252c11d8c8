#pragma once

#include "core/readers/header/Output.h"

namespace propscope::header {

/// Leaves out `class`, `struct`, `enum`, modifiers, attributes and export macros.
TypeSpelling keepType(Range type, Output& output);

/// As keepType, but empty for void.
TypeSpelling keepReturnType(Range type, Output& output);

/// `type` is as written, with any UPARAM, `const` and `&`.
Parameter keepParameter(Range type, Text name, Output& output);

std::span<const Parameter> keepParameters(Range list, Output& output);

} // namespace propscope::header
