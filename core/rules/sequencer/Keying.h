#pragma once

#include "core/link/Overlay.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Whether Sequencer would key a property whose type has a track, on an object of type `object`.
Verdict judgeKeying(const Overlay& overlay, const Type& object, const Property& property, const Trace& trace);

/// False where the rule is inferred from the versions around it.
bool keyingRuleWasRead(EngineVersion version);

} // namespace propscope
