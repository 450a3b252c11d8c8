#include "core/checks/survival/SaveGameReach.h"

namespace propscope::checks {
namespace {

bool mayBeSlotClass(const Type& type)
{
    return type.kind() == TypeKind::Class && (type.ancestorNamed("USaveGame") || type.brokenAncestor());
}

bool mayHaveSaveGame(const Property& property)
{
    return property.flags.has(PropertyFlag::SaveGame) || !property.known.has(PropertyFlag::SaveGame);
}

} // namespace

SaveGameReach::SaveGameReach(const Project& project)
    : m_held(reachedBy(project, Route::AnyProperty)), m_flagged(reachedBy(project, Route::SaveGameFlag)),
      m_inSlot(reachedBy(project, Route::Slot))
{
}

bool SaveGameReach::isSavedToSlot(const Type& type) const
{
    return mayBeSlotClass(type) || m_inSlot.contains(&type);
}

const Property* SaveGameReach::blockerOf(const Type& type) const
{
    const auto held = m_held.find(&type);
    return held == m_held.end() || m_flagged.contains(&type) || m_inSlot.contains(&type) ? nullptr : held->second;
}

SaveGameReach::Reached SaveGameReach::reachedBy(const Project& project, Route route)
{
    std::vector<std::pair<const Type*, const Property*>> queue;
    for (const Type& type : project.projectTypes()) {
        if (type.kind() == TypeKind::Class && (route != Route::Slot || mayBeSlotClass(type)))
            queue.emplace_back(&type, nullptr);
    }
    Reached reached;
    const auto enter = [&](const ValueType& value, const Property* blocker) {
        for (const Type* held = value.kind == ValueKind::Struct ? value.target : nullptr;
             held && reached.emplace(held, blocker).second; held = held->parent)
            queue.emplace_back(held, blocker);
    };
    for (std::size_t next = 0; next < queue.size();) {
        const auto [holder, blocker] = queue[next++];
        for (const Property& property : holder->properties) {
            const bool passes = mayHaveSaveGame(property);
            if (property.flags.has(PropertyFlag::Transient) || (route == Route::SaveGameFlag && !passes))
                continue;
            const Property* first = blocker || passes ? blocker : &property;
            enter(property.type.value, first);
            enter(property.type.key, first);
        }
    }
    return reached;
}

} // namespace propscope::checks
