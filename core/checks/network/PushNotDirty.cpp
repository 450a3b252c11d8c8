#include "core/checks/Registry.h"
#include "core/rules/replication/Lifetime.h"

namespace propscope::checks {
namespace {

void findPushNotDirty(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Net) || isFastArray(property))
        return;
    const NetworkIndex& index = inspection.project().derived<NetworkIndex>();
    const auto writes = index.unmarkedWritesOf(property);
    if (writes.empty() || index.of(*property.owner).marksAnyDirty)
        return;
    const bool isMarkedElsewhere = std::ranges::any_of(index.macrosNaming(property), [](const auto& macro) {
        return macro->purpose == fact::ReplicationMacro::Purpose::MarksDirty;
    });
    // Where other writes are marked, an unmarked one is often a client's own prediction.
    const Finding finding = inspection.report(
        property,
        {Phrase("push-not-dirty", "%1 is push-based, but %2 writes it without marking it dirty, so clients miss the "
                                  "change wherever push model is "
                                  "active. Call MARK_PROPERTY_DIRTY_FROM_NAME(%3, %1, this) after the write."),
         property.name(), writes.front()->function, property.owner->name()},
        isMarkedElsewhere ? Severity::Note : Severity::Warning);
    for (const auto& write : writes)
        finding.related(write.location(), {Phrase("push-not-dirty", "%1 writes it here."), write->function});
}

} // namespace

Check pushNotDirty()
{
    return {Phrase("push-not-dirty", "A push-based property that is written and not marked dirty"), Severity::Warning,
            findPushNotDirty, Reach::Headers};
}

} // namespace propscope::checks
