#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

bool looksLikeDumper7(Text text);
/// Reads a _classes.hpp, _structs.hpp or _functions.cpp file of a Dumper-7 SDK.
FileContents readDumper7(Text text, const ReadContext& context);

} // namespace propscope
