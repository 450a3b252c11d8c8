#pragma once

#include "core/link/Overlay.h"
#include "core/rules/replication/NetworkIndex.h"

namespace propscope {

inline constexpr Text kListFunction = "GetLifetimeReplicatedProps";
inline constexpr EngineVersion kFirstWithAutoRegistration{5, 6};

/// What GetLifetimeReplicatedProps, followed from an object's class through its ancestors, does with one property.
struct Lifetime {
    enum class State : std::uint8_t {
        Registered,
        /// By the engine's code: one of its own properties, or a Blueprint's variable.
        RegisteredByEngine,
        Disabled,
        /// The declaring class's list leaves it out, or that class has none.
        Omitted,
        /// `type` does not call its parent's list.
        CutOff,
        /// A Blueprint's variable on an object that is no actor or component.
        NoBlueprintList,
        /// The code at `place` could not be followed.
        Unfollowed,
        /// The list of `type` was not read.
        Unread,
    };

    State state = State::Omitted;
    /// The class whose list decides, and the line that does.
    const Type* type = nullptr;
    Location place;
    /// The macro that makes it push-based.
    std::optional<Located<fact::Registration>> pushed;
    /// Empty for COND_None.
    Text condition;
    bool notifiesAlways = false;
};

Lifetime lifetimeOf(const Overlay& overlay, const Type& object, const Property& property);

/// Whether the engine registers what the code leaves out, and the .ini line that says so, if one does.
struct AutoRegistration {
    bool isOn = false;
    Location setAt;
};
AutoRegistration autoRegistrationOf(const Overlay& overlay);

bool isFastArray(const Property& property);

/// The edits that register the property, or mend a missing Super call. None where no certain edit does.
std::vector<Edit> registeringEdits(const Overlay& overlay, const Lifetime& lifetime, const Property& property);

} // namespace propscope
