#include "core/rules/sequencer/Sequencer.h"

#include "core/model/stock/StockTypes.h"
#include "core/rules/Gaps.h"
#include "core/rules/sequencer/Keying.h"
#include "core/rules/sequencer/Reach.h"
#include "core/rules/sequencer/SpecialTracks.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope {
namespace {

constexpr EngineVersion kFirstWithSequencerHideProperty{5, 6};

bool hidesFromMenu(const Overlay& overlay, const Property& property)
{
    constexpr Text key = "SequencerHideProperty";
    return overlay.version() >= kFirstWithSequencerHideProperty && overlay.metadata(property, key) == Presence::Found &&
           equalsIgnoringCase(property.decl->markup.meta(key)->value, "true");
}

/// Whether the + Track menu's walk reaches the property, and so anything below it.
Verdict isReached(const Overlay& overlay, const Property& property, const Trace& trace)
{
    if (!overlay.isReflected(property))
        return trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                          property.location(), property.name());
    const bool isDeprecated = overlay.flags(property).has(PropertyFlag::Deprecated);
    if (const EngineVersion release = overlay.project().stockTypes().release();
        isDeprecated && property.owner->isBuiltIn() && overlay.version() < release)
        return trace.undecided({Phrase("deprecated-later", "%1 is deprecated in UE %2, whose facts are built in. That "
                                                           "proves nothing for %3: look in the + Track menu."),
                                Evidence::Unknown},
                               property.location(), property.reflectedName(), release.toString(),
                               overlay.version().toString());
    if (isDeprecated)
        return trace.fail(
            {Phrase("deprecated", "%1 is deprecated, which drops it and everything under it from the + Track menu.")},
            property.location(), property.name());
    if (hidesFromMenu(overlay, property))
        return trace.fail(
            {Phrase("hidden-from-menu",
                    "%1 has SequencerHideProperty=true, which drops it and everything under it from the + Track menu."),
             Evidence::Inferred},
            macroLocation(property), property.name());
    return Verdict::Yes;
}

Verdict judgeLink(const Overlay& overlay, const Type& object, const Property& property, const Trace& trace)
{
    const Verdict track = hasTrack(overlay, property, trace);
    return track == Verdict::No ? track : both(track, judgeKeying(overlay, object, property, trace));
}

/// Whether the walk goes on into the members of a link that is no track itself.
Verdict isEntered(const Property& outer, const Trace& trace)
{
    switch (outer.type.container) {
    case Container::None:
        return trace.pass(
            {Phrase("struct-entered",
                    "Sequencer looks inside %1, which needs no flag for that. The member must pass by itself.")},
            outer.location(), outer.name());
    case Container::Array:
        return trace.pass(
            {Phrase("array-entered",
                    "Sequencer looks inside each existing element of %1; an empty array offers nothing.")},
            outer.location(), outer.name());
    case Container::Optional:
        return trace.undecided(
            {Phrase("optional-entered",
                    "It is not known whether Sequencer looks inside a TOptional such as %1. Look in the + Track menu."),
             Evidence::Unknown},
            outer.location(), outer.name());
    case Container::Set:
    case Container::Map: break;
    }
    return trace.fail(
        {Phrase("no-container-track", "Sequencer never animates a TMap or a TSet, or anything inside one.")},
        outer.location());
}

Verdict judgePath(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    Verdict entered = Verdict::Yes;
    Verdict asChannel = Verdict::No;
    for (const Property* outer : std::span(subject.path).first(subject.path.size() - 1)) {
        entered = both(entered, isReached(overlay, *outer, trace));
        if (entered == Verdict::No)
            return asChannel;
        const Verdict outerTrack = judgeLink(overlay, *subject.object, *outer, Trace());
        if (outerTrack != Verdict::No) {
            judgeLink(overlay, *subject.object, *outer, trace);
            trace.info({Phrase("channel",
                               "The first link that passes becomes the track, so %1 is a channel of the track of %2.")},
                       outer->location(), subject.leaf().name(), outer->name());
            asChannel = both(entered, outerTrack);
            if (outerTrack == Verdict::Yes)
                return asChannel;
        }
        entered = both(entered, isEntered(*outer, trace));
        if (entered == Verdict::No)
            return asChannel;
    }
    entered = both(entered, isReached(overlay, subject.leaf(), trace));
    if (entered == Verdict::No)
        return asChannel;
    return either(asChannel, both(entered, judgeLink(overlay, *subject.object, subject.leaf(), trace)));
}

} // namespace

Verdict judgeSequencer(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    if (const SpecialTrack* track = specialTrackOf(subject); track && track->keysProperty)
        return trace.pass(track->claim, subject.path.front()->location(), subject.pathName());
    // Steps begin with the reach. A verdict alone asks it last, since the search for a struct's holder is dear.
    if (trace && judgeReach(overlay.project(), *subject.object) != Verdict::Yes &&
        judgeReach(overlay.project(), *subject.object, trace) == Verdict::No)
        return Verdict::No;
    const Verdict path = judgePath(overlay, subject, trace);
    return path == Verdict::No ? path : both(path, judgeReach(overlay.project(), *subject.object));
}

Subject trackedPart(const Overlay& overlay, const Subject& subject)
{
    Subject part{.object = subject.object};
    for (const Property* link : subject.path) {
        part.path.push_back(link);
        if (judgeLink(overlay, *subject.object, *link, Trace()) == Verdict::Yes)
            break;
    }
    return part;
}

} // namespace propscope
