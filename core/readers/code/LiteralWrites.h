#pragma once

#include "core/readers/code/FactSink.h"

namespace propscope::code {

/// Yields DeadLiteralWrite for a body that names FGameplayAbilityTargetingLocationInfo or one of its makers.
void scanLiteralWrites(Range body, FactSink& sink);

} // namespace propscope::code
