#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

/// Scans a .cpp file for the facts that rules and checks need.
FileContents readCode(Text text, const ReadContext& context);

} // namespace propscope
