#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

bool looksLikeGeneratedCode(Text text);
/// Reads UnrealHeaderTool's *.gen.cpp, in every layout from 4.17 on.
FileContents readGeneratedCode(Text text, const ReadContext& context);

} // namespace propscope
