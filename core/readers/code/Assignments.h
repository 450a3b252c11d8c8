#pragma once

#include "core/readers/code/FactSink.h"

namespace propscope::code {

/// Yields the Constructor and Assignment facts, if this is a constructor or a start-up function.
void scanAssignments(const Function& function, FactSink& sink);

} // namespace propscope::code
