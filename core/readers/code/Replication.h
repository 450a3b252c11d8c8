#pragma once

#include "core/readers/code/FactSink.h"

namespace propscope::code {

/// Yields the ReplicationList and Replication facts of GetLifetimeReplicatedProps, or of a helper that takes its list.
void scanReplication(const Function& function, FactSink& sink);

} // namespace propscope::code
