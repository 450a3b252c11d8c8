#pragma once

#include "core/model/Use.h"

namespace propscope::asset {

/// Adds what the nodes of a graph and their pins name. The graph must lie in the contents' pool.
void addNodeUses(const Graph& graph, FileUses& contents);

} // namespace propscope::asset
