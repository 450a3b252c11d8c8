#pragma once

#include "core/link/Overlay.h"

namespace propscope {

enum class FlagState : std::uint8_t {
    Set,
    /// Not in the property's flags: the engine adds it at start-up.
    AddedAtStartUp,
    /// Depends on something that was not found.
    Unknown,
};

struct FlagReason {
    PropertyFlag flag;
    FlagState state = FlagState::Set;
    Message reason;
    Location location;
};

/// One entry for each flag that is or may be set, lowest bit first.
std::vector<FlagReason> explainFlags(const Overlay& overlay, const Property& property);

} // namespace propscope
