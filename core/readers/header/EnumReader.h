#pragma once

#include "core/readers/header/Output.h"

namespace propscope::header {

/// `macro` is a UENUM that hasArguments. Returns the token after the declaration.
const Token* readEnum(const Token* macro, Output& output);

} // namespace propscope::header
