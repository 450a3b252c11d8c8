#include "core/checks/Registry.h"
#include "core/checks/sequencer/Members.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope::checks {
namespace {

void findInterpWithoutTrack(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Interp) || opensIntoMembers(property))
        return;
    if (hasTrack(inspection.overlay(), property) != Verdict::No || isOutOfReach(property, inspection))
        return;
    // Where a step names the plugin that gives the type a track, that is the advice.
    std::vector<Step> steps;
    const Trace trace(steps);
    hasTrack(inspection.overlay(), property, trace);
    if (trace.hasSaid("text-track-plugin"))
        inspection.report(
            property, {Phrase("interp-without-track", "%1 has Interp, but %2"), property.name(), steps.back().message});
    else
        inspection.report(
            property, {Phrase("interp-without-track", "%1 has Interp, but UE %2 has no track for %3, so Sequencer does "
                                                      "not offer it. Use a type that has a track, or remove Interp."),
                       property.name(), inspection.version().toString(), property.typeName});
}

} // namespace

Check interpWithoutTrack()
{
    return {Phrase("interp-without-track", "Interp on a type with no track"), Severity::Warning,
            findInterpWithoutTrack};
}

} // namespace propscope::checks
