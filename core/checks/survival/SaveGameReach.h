#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope::checks {

/// Which structs the project's classes lead a saved game to.
class SaveGameReach {
public:
    explicit SaveGameReach(const Project& project);

    /// A USaveGame, or a struct in one. SaveGameToSlot stores those whatever their SaveGame flags are.
    bool isSavedToSlot(const Type& type) const;
    /// For a struct that classes hold but no saved game reaches: a property on the way that lacks SaveGame.
    const Property* blockerOf(const Type& type) const;

private:
    /// Each struct, with the first property without SaveGame on a path to it.
    using Reached = std::unordered_map<const Type*, const Property*>;
    enum class Route : std::uint8_t { AnyProperty, SaveGameFlag, Slot };

    static Reached reachedBy(const Project& project, Route route);

    Reached m_held;
    Reached m_flagged;
    Reached m_inSlot;
};

} // namespace propscope::checks
