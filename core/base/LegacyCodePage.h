#pragma once

#include "core/base/Text.h"

class QString;

namespace propscope {

/// Decodes text that is not valid UTF-8, in the code page that suits it best.
QString decodeLegacyText(Text bytes);

} // namespace propscope
