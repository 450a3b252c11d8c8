#pragma once

#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// A track that the engine has for one of its own properties, whatever that property's flags and setters.
struct SpecialTrack {
    Text owner;
    Text property;
    /// Says where the track is and what it does, with the property as %1.
    Claim claim;
    /// False where the track has the same effect but does not key this very value.
    bool keysProperty = true;
};

/// The special track of the subject's outermost property, if it has one.
const SpecialTrack* specialTrackOf(const Subject& subject);

} // namespace propscope
