#pragma once

#include "core/readers/header/Output.h"

namespace propscope::header {

/// Reads all the declarations of a file. Members outside any type go into a class that is named after `path`.
void readDeclarations(Text path, Output& output);

} // namespace propscope::header
