#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

bool looksLikeTextExport(Text text);
/// Reads a Blueprint exported as .T3D or .COPY.
FileContents readTextExport(Text text, const ReadContext& context);

} // namespace propscope
