#include "core/targeting/TargetData.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace propscope::targeting {
namespace {

constexpr std::size_t kMostActorsSent = 31;
constexpr std::size_t kMostEntriesSent = 255;
constexpr double kSamePosition = 1e-4;

TargetDataEntry actorArray(std::vector<std::size_t> actors, const Targets& targets, Transform origin)
{
    for (const std::size_t index : actors) {
        const std::optional<Vector>& actor = targets.actors[index];
        if (actor && glm::distance(*actor, origin.location) >= kSamePosition) {
            origin.rotation = facing(*actor - origin.location);
            break;
        }
    }
    return {std::move(actors), origin};
}

TargetDataHandle fromActors(const Targets& targets, const Transform& resolved)
{
    std::vector<std::size_t> all(targets.actors.size());
    std::iota(all.begin(), all.end(), 0);
    TargetDataHandle handle{"MakeTargetDataHandleFromActors", "ActorArray", {actorArray(all, targets, resolved)}};
    handle.notes.push_back(
        {Outcome::Info,
         Phrase("handle-actors", "One entry holds the whole list and a copy of the location info. Its origin is the "
                                 "result, turned to face the first valid actor that stands elsewhere.")});
    if (all.size() > kMostActorsSent)
        handle.notes.push_back(
            {Outcome::Caution,
             {Phrase("handle-actor-limit", "The network carries at most %1 actors in an entry."), kMostActorsSent}});
    return handle;
}

TargetDataHandle fromEachActor(const Targets& targets, const Transform& resolved)
{
    TargetDataHandle handle{"MakeTargetDataHandleFromActors(OneActorPerHandle)", "ActorArray"};
    handle.notes.push_back(
        {Outcome::Info, Phrase("handle-each-actor", "Each valid actor gets an entry with its own copy of the location "
                                                    "info, so each origin faces its own actor.")});
    if (targets.actors.empty() || !targets.actors.front()) {
        handle.entries.push_back({{}, resolved});
        handle.notes.push_back(
            {Outcome::Caution,
             Phrase("handle-empty-entry",
                    "The first entry is always made. It is empty here, since the first actor is missing or invalid.")});
    }
    for (std::size_t i = 0; i < targets.actors.size(); ++i) {
        if (targets.actors[i])
            handle.entries.push_back(actorArray({i}, targets, resolved));
    }
    return handle;
}

TargetDataHandle fromHits(const Targets& targets)
{
    TargetDataHandle handle{"MakeTargetDataHandleFromHitResults", "SingleTargetHit"};
    handle.notes.push_back(
        {Outcome::Caution, Phrase("handle-hits", "This maker ignores the location info and the ability. Each origin is "
                                                 "the hit's trace start, facing the trace end.")});
    for (std::size_t i = 0; i < targets.actors.size(); ++i) {
        if (const auto& end = targets.actors[i])
            handle.entries.push_back({{i}, {targets.traceStart, facing(*end - targets.traceStart)}});
    }
    return handle;
}

} // namespace

TargetDataHandle makeHandle(HandleMaker maker, const Targets& targets, const Transform& resolved)
{
    TargetDataHandle handle = maker == HandleMaker::HitResults ? fromHits(targets)
                              : maker == HandleMaker::Actors   ? fromActors(targets, resolved)
                                                               : fromEachActor(targets, resolved);
    if (handle.entries.size() > kMostEntriesSent)
        handle.notes.push_back(
            {Outcome::Caution,
             {Phrase("handle-entry-limit", "The network carries at most %1 entries in a handle."), kMostEntriesSent}});
    return handle;
}

std::string actorNumbers(const TargetDataEntry& entry)
{
    std::vector<std::string> numbers;
    numbers.reserve(entry.actors.size());
    for (const std::size_t index : entry.actors)
        numbers.push_back(std::to_string(index + 1));
    return joined(numbers, ", ");
}

} // namespace propscope::targeting
