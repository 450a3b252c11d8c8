#pragma once

#include "core/readers/ReadContext.h"

namespace propscope {

/// Reads Unreal's .ini dialect: signs before keys, repeated keys and headings, quoted values, `;` and `//` comments,
/// and values that go on over several lines, in braces or after a backslash. Diagnostics never quote a line, since
/// it may hold a secret.
FileContents readIni(Text text);

} // namespace propscope
