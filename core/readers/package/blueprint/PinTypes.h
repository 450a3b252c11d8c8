#pragma once

#include "core/readers/package/Package.h"
#include "core/readers/package/blueprint/Members.h"

namespace propscope::asset {

/// Reads an FEdGraphPinType as far as it names the type.
PinType readPinType(const Package& package, Cursor& in);
/// Also moves past the rest of it.
PinType readWholePinType(const Package& package, Cursor& in);

} // namespace propscope::asset
