#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

/// Reads a C++ header as UnrealHeaderTool would, but recovers from damage. Inline bodies go through the code scan.
FileContents readHeader(Text text, const ReadContext& context);

} // namespace propscope
