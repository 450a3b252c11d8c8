#pragma once

#include "core/readers/package/uses/Reading.h"

namespace propscope::asset {

/// A pin by its node and GUID. Until UE 4.12 it was an export, and then has no GUID.
using PinId = std::pair<Ref, Guid>;

/// A pin whose links are not yet positions in a graph.
struct SavedPin {
    PinId id;
    GraphPin pin;
    std::vector<PinId> links;
    std::optional<PinId> parent;
};

/// Nothing if they are damaged, or the export is a node of another kind of graph.
std::optional<std::vector<SavedPin>> readPins(Reading& reading, const Object& node);

} // namespace propscope::asset
