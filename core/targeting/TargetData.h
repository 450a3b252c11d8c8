#pragma once

#include "core/rules/Explanation.h"
#include "core/targeting/Scene.h"

namespace propscope::targeting {

enum class HandleMaker : std::uint8_t { Actors, OneActorPerHandle, HitResults };
inline constexpr std::array kHandleMakers{HandleMaker::Actors, HandleMaker::OneActorPerHandle, HandleMaker::HitResults};

struct TargetDataEntry {
    /// Indices into Targets::actors.
    std::vector<std::size_t> actors;
    /// What GetOrigin returns.
    Transform origin;
};

/// What an FGameplayAbilityTargetDataHandle would hold.
struct TargetDataHandle {
    /// The function's name, as it is called.
    Text call;
    /// The entries' struct, without "FGameplayAbilityTargetData_".
    Text entryType;
    std::vector<TargetDataEntry> entries;
    std::vector<Step> notes;
};

/// `resolved` is what the location info's GetTargetingTransform returns.
TargetDataHandle makeHandle(HandleMaker maker, const Targets& targets, const Transform& resolved);
/// Counts the entry's actors from 1: "1, 2".
std::string actorNumbers(const TargetDataEntry& entry);

} // namespace propscope::targeting
