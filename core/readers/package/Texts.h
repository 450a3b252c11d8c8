#pragma once

#include "core/readers/package/Package.h"

namespace propscope::asset {

/// Reads an FText and gives its source string, its pattern or its key. A kind of unknown layout fails the cursor.
std::string readText(const Package& package, Cursor& in, int depth = 0);

} // namespace propscope::asset
