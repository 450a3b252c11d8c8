#pragma once

#include "core/link/Overlay.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Whether the stock engine has a track editor for the property's value or, in an array, for its elements.
Verdict hasTrack(const Overlay& overlay, const Property& property, const Trace& trace = {});

} // namespace propscope
