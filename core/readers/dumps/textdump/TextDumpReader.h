#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

bool looksLikeTextDump(Text text);
/// Reads a listing with `PropertyFlags:` lines, alone or embedded in other text.
FileContents readTextDump(Text text, const ReadContext& context);

} // namespace propscope
