#include "core/model/stock/StockTypes.h"
#include "core/rules/Gaps.h"
#include "core/rules/sequencer/Keying.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Reach.h"
#include "core/rules/sequencer/Routes.h"
#include "core/rules/sequencer/Sequencer.h"
#include "core/rules/sequencer/SequencerFixes.h"
#include "core/rules/sequencer/SpecialTracks.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope {
namespace {

void noteMembers(const Overlay& overlay, const Subject& subject, const Trace& notes)
{
    const std::vector<const Property*> members = subject.members();
    std::vector<Text> animatable;
    for (const Property* member : members) {
        if (judgeSequencer(overlay, subject.child(*member), Trace()) == Verdict::Yes)
            animatable.push_back(member->name());
    }
    if (!animatable.empty())
        notes.info({Phrase("animatable-members", "These members are animatable by themselves: %1.")}, {},
                   joined(animatable, ", "));
    else if (!members.empty() && subject.leaf().type.container <= Container::Array)
        notes.info({Phrase("no-animatable-members",
                           "None of its own members is animatable. Select one to see how it could be.")},
                   {});
}

void noteMetadata(const Overlay& overlay, const Property& property, const Trace& notes)
{
    const Location where = macroLocation(property);
    if (!property.decl->arraySize.empty())
        notes.caution({Phrase("static-array",
                              "A static array is judged once, as one value, and only its first element animates."),
                       Evidence::Inferred},
                      where);
    if (const Entry* trackClass = property.decl->markup.meta("SequencerTrackClass"))
        notes.info(
            {Phrase("track-class", "SequencerTrackClass picks %1 for a property that is accepted; it grants nothing.")},
            where, trackClass->value);
    for (const Text key : {"InterpBagProperties", "InterpStructProperties"}) {
        if (property.decl->markup.meta(key))
            notes.info({Phrase("instanced-contents", "After UE 5.5, %1 opens the contents to Sequencer. They exist "
                                                     "only at run time, and are not judged here.")},
                       where, key);
    }
    if (overlay.metadata(property, "DeprecatedProperty") == Presence::Unknown)
        notes.caution(
            {Phrase("no-metadata", "This source (%1) has no metadata. DeprecatedProperty, SequencerHideProperty or "
                                   "HideFunctions could still block an Interp property.")},
            where, formatTitle(property.owner->format()));
}

void noteAssumptions(const Overlay& overlay, const Property& property, const Trace& notes)
{
    if (property.flags.has(PropertyFlag::EditorOnly))
        notes.caution(
            {Phrase("editor-only-track", "%1 exists only in the editor, so its track does nothing in a packaged game."),
             Evidence::Inferred},
            property.location(), property.name());
    if (property.owner->isBuiltIn())
        notes.info({Phrase("stock-assumptions",
                           "Judged from the built-in facts of UE %1. The engine animates a few more properties through "
                           "accessors of its own, and an installed engine's headers may differ."),
                    Evidence::Inferred},
                   {}, overlay.project().stockTypes().release().toString());
    else
        notes.info({Phrase("assumptions", "Assumed: the engine's classes neither hide nor define a setter for it, and "
                                          "no custom track editor, accessor or permission list applies."),
                    Evidence::Inferred},
                   {});
    if (!keyingRuleWasRead(overlay.version()))
        notes.info({Phrase("sequencer-version", "The rule was read in the source of UE 4.18, 4.25, 5.0, 5.1 and 5.3 to "
                                                "5.6. For %1 it is inferred from those."),
                    Evidence::Inferred},
                   {}, overlay.version().toString());
}

void adviseOnTrackedType(const Overlay& overlay, const Subject& subject, const Subject& tracked,
                         Explanation& explanation)
{
    if (explanation.verdict != Verdict::Yes)
        offerSequencerFixes(overlay, subject, explanation);
    if (explanation.verdict == Verdict::No && explanation.fixes.empty()) {
        if (subject.object->isStock && subject.object->kind() == TypeKind::Class && overlay.isReflected(subject.leaf()))
            Trace(explanation.steps)
                .caution(
                    {Phrase("stock-route", "%1 belongs to the engine, so leave it as it is. Key an Interp property of "
                                           "your own actor or subclass, whose setter passes the value on."),
                     Evidence::Inferred},
                    {}, subject.object->name());
        return;
    }
    Section playback{explanation.verdict == Verdict::No ? Phrase("playback", "Playback, were it animatable")
                                                        : Phrase("playback", "Playback")};
    const PlaybackRoute route = playbackOf(overlay, tracked, &playback.steps).route;
    if (explanation.verdict == Verdict::Yes && route == PlaybackRoute::DirectWrite)
        offerRefreshingSetter(overlay, tracked, explanation);
    // Each fix already says what playback would leave undone.
    for (Step& step : playback.steps) {
        if (explanation.verdict == Verdict::No && Text(step.message.id()) == "direct-write")
            step.outcome = Outcome::Info;
    }
    explanation.sections.push_back(std::move(playback));
}

void adviseOnReachedObject(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    const Trace notes(explanation.notes);
    const Property& property = subject.leaf();
    const Subject tracked = trackedPart(overlay, subject);
    const bool mayHaveTrack = hasTrack(overlay, tracked.leaf()) != Verdict::No;
    if (mayHaveTrack)
        adviseOnTrackedType(overlay, subject, tracked, explanation);
    if (explanation.verdict != Verdict::Yes)
        noteMembers(overlay, subject, notes);
    noteMetadata(overlay, property, notes);
    if (mayHaveTrack)
        noteAssumptions(overlay, property, notes);
    else if (property.type.container <= Container::Array && property.type.value.kind != ValueKind::Struct)
        notes.info({Phrase("custom-tracks",
                           "No specifier can change that. Use a type with a track, such as float, int32, bool, "
                           "FString, FVector or FLinearColor, or register a track editor in a plugin.")},
                   {});
}

/// For an object that cannot be bound, the property's own flags play no part.
void explainOutOfReach(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    const Trace steps(explanation.steps);
    explanation.verdict =
        steps.fail({Phrase("out-of-reach", "Sequencer cannot reach %1, so it offers no track for it.")},
                   subject.leaf().location(), subject.pathName());
    if (componentOf(subject.leaf()))
        return;
    if (hasTrack(overlay, subject.leaf()) != Verdict::No)
        traceIndirectRoute(overlay, subject, steps);
    else if (const auto members = subject.members(); !members.empty())
        steps.info(
            {Phrase("route-by-member", "Its members are animated one by one. Select one, such as %1, to see how.")},
            subject.leaf().location(), subject.child(*members.front()).pathName());
    else
        hasTrack(overlay, subject.leaf(), steps);
}

void explainInReach(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    const Trace steps(explanation.steps);
    explanation.verdict = judgeSequencer(overlay, subject, steps);
    if (const SpecialTrack* special = specialTrackOf(subject)) {
        if (!special->keysProperty)
            steps.caution(special->claim, subject.path.front()->location(), subject.pathName());
    } else if (componentOf(subject.leaf())) {
        // What the pointer lacks is beside the point.
        if (explanation.verdict == Verdict::No) {
            explanation.steps.clear();
            steps.fail({Phrase("component-pointer",
                               "%1 only points to a component, which is animated on a track of its own.")},
                       subject.leaf().location(), subject.leaf().name());
        }
        traceComponentRoute(overlay, subject, steps);
    } else {
        adviseOnReachedObject(overlay, subject, explanation);
    }
}

} // namespace

Explanation explainSequencer(const Overlay& overlay, const Subject& subject)
{
    Section reach{.title = Phrase("reach", "Can Sequencer bind the object?"), .isPrecondition = true};
    reach.verdict = judgeReach(overlay.project(), *subject.object, Trace(reach.steps));
    Explanation explanation{.sections = {reach}};
    (reach.verdict == Verdict::No ? explainOutOfReach : explainInReach)(overlay, subject, explanation);
    const Phrase no = componentOf(subject.leaf()) && reach.verdict != Verdict::No
                          ? Phrase("not-animatable", "%1 is a component: animate its properties")
                          : Phrase("not-animatable", "%1 is not animatable");
    explanation.headline = {explanation.verdict == Verdict::Yes ? Phrase("animatable", "%1 is animatable")
                            : explanation.verdict == Verdict::No
                                ? no
                                : Phrase("maybe-animatable", "It is not known whether %1 is animatable"),
                            subject.pathName()};
    return explanation;
}

} // namespace propscope
