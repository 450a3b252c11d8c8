#include "core/link/Specifiers.h"
#include "core/rules/Gaps.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/sequencer/Keying.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"
#include "core/rules/sequencer/Tracks.h"

namespace propscope {
namespace {

/// Edits that lift whatever blocks every route. Those that a fix does not need are dropped when it is verified.
std::vector<Edit> unblockingEdits(const Overlay& overlay, const Subject& subject, const std::string& setter)
{
    std::vector<Edit> edits;
    for (const Property* link : subject.path) {
        if (!link->reflected)
            edits.push_back({Edit::Kind::Reflect, {}, link});
        for (const char* key : {"DeprecatedProperty", "SequencerHideProperty"}) {
            if (link->decl->markup.meta(key))
                edits.push_back({Edit::Kind::RemoveMetadata, key, link});
        }
    }
    if (overlay.hidesFunction(*subject.object, setter).presence == Presence::Found) {
        for (const Type* owner = subject.object; owner && owner->isFromProject(); owner = owner->parent)
            edits.push_back({Edit::Kind::UnhideFunction, setter, nullptr, owner});
    }
    return edits;
}

std::vector<Edit> setterRouteEdits(const Overlay& overlay, const Subject& subject, const std::string& name)
{
    const Property& property = subject.leaf();
    std::vector<Edit> edits;
    const PropertyFlags flags = overlay.flags(property);
    if (!flags.has(PropertyFlag::Edit) || flags.has(PropertyFlag::DisableEditOnInstance)) {
        for (const Entry& specifier : overlay.specifiers(property)) {
            if (isEditSpecifier(specifier.key))
                edits.push_back({Edit::Kind::RemoveSpecifier, std::string(specifier.key), &property});
        }
        edits.push_back({Edit::Kind::AddSpecifier,
                         flags.has(PropertyFlag::EditConst) ? "VisibleAnywhere" : "EditAnywhere", &property});
    }
    const FunctionLookup setter = overlay.findFunction(*subject.object, name);
    if (setter.presence != Presence::Found)
        edits.push_back(setterEdit(subject));
    else if (setter.deprecated == Presence::Found)
        edits.push_back({Edit::Kind::UndeprecateFunction, name, nullptr, setter.type});
    return edits;
}

void offerSequencerFixes(const Overlay& overlay, const Subject& subject, Explanation& explanation)
{
    const Property& property = subject.leaf();
    const std::string setter = conventionalSetterName(property);
    const std::vector<Edit> unblocking = unblockingEdits(overlay, subject, setter);
    const auto offer = [&](std::vector<Edit> route) {
        route.insert(route.begin(), unblocking.begin(), unblocking.end());
        offerFix(overlay, subject, {Question::Sequencer, Verdict::Yes}, std::move(route), explanation.fixes);
    };
    const bool hasInterp = overlay.flags(property).has(PropertyFlag::Interp);
    offer(hasInterp ? std::vector<Edit>() : std::vector<Edit>{{Edit::Kind::AddSpecifier, "Interp", &property}});
    if (canHaveSetter(subject))
        offer(setterRouteEdits(overlay, subject, setter));
}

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

void noteAssumptions(const Subject& subject, const Explanation& explanation, Verdict track, const Trace& notes)
{
    const Property& property = subject.leaf();
    if (track == Verdict::No && property.type.container <= Container::Array &&
        property.type.value.kind != ValueKind::Struct)
        notes.info({Phrase("custom-tracks",
                           "No specifier can change that. Use a type with a track, such as float, int32, bool, "
                           "FString, FVector or FLinearColor, or register a track editor in a plugin.")},
                   {});
    if (track == Verdict::No)
        return;
    const bool addsInterp = std::ranges::any_of(explanation.fixes, [](const Fix& fix) {
        return std::ranges::any_of(fix.edits, [](const Edit& edit) { return edit.name == "Interp"; });
    });
    if (addsInterp && property.owner->kind() == TypeKind::Struct && property.owner->format() == Format::Header &&
        !property.owner->decl->markup.specifierOrMeta("BlueprintType"))
        notes.caution({Phrase("interp-needs-blueprint-type",
                              "Interp also makes a member visible to Blueprints, so %1 has to be a BlueprintType.")},
                      property.owner->location(), property.owner->name());
    if (property.owner->isStock && property.owner->format() != Format::Header)
        notes.info({Phrase("stock-assumptions",
                           "For engine types, hiding metadata and native Setters are taken as absent, and the engine "
                           "animates some properties through tracks of their own, such as Transform and Visibility. An "
                           "installed engine's headers settle the first two."),
                    Evidence::Inferred},
                   {});
    else
        notes.info({Phrase("assumptions", "Assumed: the engine's classes neither hide nor define a setter for it, and "
                                          "no custom track editor, accessor or permission list applies."),
                    Evidence::Inferred},
                   {});
}

} // namespace

Explanation explainSequencer(const Overlay& overlay, const Subject& subject)
{
    Explanation explanation;
    explanation.verdict = judgeSequencer(overlay, subject, Trace(explanation.steps));
    explanation.headline = {explanation.verdict == Verdict::Yes ? Phrase("animatable", "%1 is animatable")
                            : explanation.verdict == Verdict::No
                                ? Phrase("not-animatable", "%1 is not animatable")
                                : Phrase("maybe-animatable", "It is not known whether %1 is animatable"),
                            subject.pathName()};
    if (explanation.verdict != Verdict::Yes)
        offerSequencerFixes(overlay, subject, explanation);

    const Subject tracked = trackedPart(overlay, subject);
    const Verdict track = hasTrack(tracked.leaf(), overlay.version());
    if (track != Verdict::No && overlay.isReflected(tracked.leaf())) {
        Section playback{explanation.verdict == Verdict::No ? Phrase("playback", "Playback, were it animatable")
                                                            : Phrase("playback", "Playback")};
        playbackOf(overlay, tracked, &playback.steps);
        explanation.sections.push_back(std::move(playback));
    }
    const Trace notes(explanation.notes);
    if (explanation.verdict != Verdict::Yes)
        noteMembers(overlay, subject, notes);
    noteMetadata(overlay, subject.leaf(), notes);
    noteAssumptions(subject, explanation, track, notes);
    if (track != Verdict::No && !keyingRuleWasRead(overlay.version()))
        Trace(explanation.steps)
            .info(
                {Phrase("sequencer-version",
                        "The rule was read in the source of UE 4.18, 4.25 and 5.5. For %1 it is inferred from those."),
                 Evidence::Inferred},
                {}, overlay.version().toString());
    return explanation;
}

} // namespace propscope
