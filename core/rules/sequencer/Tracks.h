#pragma once

#include "core/model/EngineVersion.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Whether the stock engine has a track editor for the property's value or, in an array, for its elements.
Verdict hasTrack(const Property& property, EngineVersion version, const Trace& trace = {});

} // namespace propscope
