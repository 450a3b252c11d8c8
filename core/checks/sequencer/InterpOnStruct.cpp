#include "core/checks/Registry.h"
#include "core/checks/sequencer/Members.h"
#include "core/rules/sequencer/Sequencer.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope::checks {
namespace {

void findInterpOnStruct(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Interp) || !opensIntoMembers(property) ||
        hasTrack(inspection.overlay(), property) != Verdict::No || isOutOfReach(property, inspection))
        return;
    const MemberList list = membersBelow({property.owner, {&property}});
    const auto mayBeOffered = [&](const Subject& member) {
        return judgeSequencer(inspection.overlay(), member, {}) != Verdict::No;
    };
    if (!list.complete || std::ranges::any_of(list.members, mayBeOffered))
        return;
    const Type& held = *property.type.value.target;
    inspection.report(
        property, {held.isStock ? Phrase("interp-on-struct",
                                         "%1 has Interp, but in UE %3 neither %2 nor its members have a track, so "
                                         "Sequencer offers nothing. Animate a type that has a track, or remove Interp.")
                                : Phrase("interp-on-struct",
                                         "%1 has Interp, but %2 has no track and Interp does not pass to its members, "
                                         "so Sequencer offers nothing. Put Interp on the members of %2."),
                   property.name(), held.name(), inspection.version().toString()});
}

} // namespace

Check interpOnStruct()
{
    return {Phrase("interp-on-struct", "Interp on a struct whose members lack it"), Severity::Warning,
            findInterpOnStruct};
}

} // namespace propscope::checks
