#include "core/checks/Registry.h"
#include "core/checks/sequencer/Members.h"
#include "core/rules/sequencer/Keying.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope::checks {
namespace {

void findInterpHidden(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Interp) || hasTrack(inspection.overlay(), property) != Verdict::Yes ||
        isOutOfReach(property, inspection))
        return;
    const std::string setter = conventionalSetterName(property);
    const HidingLookup hiding = inspection.overlay().hidesFunction(*property.owner, setter);
    if (hiding.presence == Presence::Found &&
        judgeKeying(inspection.overlay(), *property.owner, property, {}) == Verdict::No)
        inspection.report(property,
                          {Phrase("interp-hidden", "%1 lists %2 in HideFunctions, which in UE %3 beats Interp, so "
                                                   "Sequencer does not offer %4. Take %2 out of that list."),
                           hiding.type->name(), setter, inspection.version().toString(), property.name()});
}

} // namespace

Check interpHidden()
{
    return {Phrase("interp-hidden", "Interp blocked by HideFunctions"), Severity::Warning, findInterpHidden};
}

} // namespace propscope::checks
