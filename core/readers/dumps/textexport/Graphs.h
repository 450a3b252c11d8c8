#pragma once

#include "core/readers/dumps/textexport/ObjectTree.h"
#include "core/readers/package/blueprint/Members.h"

namespace propscope::t3d {

/// Reads an FEdGraphPinType. In a pin's line its fields stand among the pin's own, each behind `prefix`.
asset::PinType readPinType(Text structure, Text prefix = {});

/// What the compiler would make of a Blueprint's graphs.
struct Graphs {
    std::vector<FunctionDecl> functions;
    std::vector<BoundEvent> boundEvents;
    /// False if a graph is listed but missing, or has its pins in the form of UE 4.12 and before.
    bool complete = true;
};

Graphs readGraphs(const Object& blueprint, Pool& pool);

} // namespace propscope::t3d
