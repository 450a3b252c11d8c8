#pragma once

#include "core/base/Text.h"

namespace propscope {

/// Gives valid UTF-8 without a byte order mark, from UTF-8, UTF-16, UTF-32 or a legacy code page. Where lines end
/// in a bare carriage return they get a line feed instead; CRLF stays. The result is a view of `bytes` where nothing
/// had to change, else of `storage`.
Text decodeText(Text bytes, std::string& storage);

} // namespace propscope
