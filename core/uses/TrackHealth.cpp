#include "core/uses/TrackHealth.h"

#include "core/rules/Rules.h"

namespace propscope {
namespace {

/// The engine's tables may lack a member, so only the project's own types can show that one is gone.
bool listsAllOwnMembers(const Type& type)
{
    const auto isDamage = [](const Diagnostic& found) { return found.severity != Severity::Note; };
    for (const Type* owner = &type; owner && !owner->isStock; owner = owner->parent) {
        if (owner->parentMissing || owner->decl->gaps.has(Gap::Members) ||
            std::ranges::any_of(owner->file->contents->diagnostics, isDamage))
            return false;
    }
    return !type.isStock;
}

/// Playback calls a function of that name without looking for the property.
bool hasSetter(const Project& project, const LinkedUse& track)
{
    const Text name = track.member.starts_with('b') ? track.member.substr(1) : track.member;
    return std::ranges::any_of(std::array{track.member, name}, [&](Text property) {
        return findNamedMember(project, *track.object, concat("Set", property), {}, MemberSort::Function).function;
    });
}

} // namespace

Message whyTrackIsDead(const Project& project, const LinkedUse& track)
{
    if (track->track->target == TrackTarget::Gone) {
        // A widget of a parent Blueprint is not in this one's tree.
        const Type* blueprint = project.findType(track->track->blueprint, track.file);
        if (blueprint && blueprint->parent && blueprint->parent->isBlueprint() &&
            blueprint->parent->findProperty(track->track->widget))
            return {};
        return {Phrase("track-widget-gone", "the widget %1 is no longer in the Blueprint. Delete the track, or select "
                                            "another widget and choose Replace With in the track's menu"),
                track->track->widget};
    }
    if (!track.isObjectCertain || !track.holder || track.match == Match::Name || hasSetter(project, track))
        return {};
    if (track.property()) {
        return {Phrase("track-renamed", "the property is now %1, and playback follows no rename or redirect. Add a "
                                        "track for it and paste the keys there"),
                track.subject()};
    }
    if (track.function || !listsAllOwnMembers(*track.holder))
        return {};
    return {Phrase("track-property-gone", "%1 has no such property. Delete the track, or add one for the property "
                                          "that took its place and paste the keys there"),
            track.holder->name()};
}

TrackHealth judgeTrack(const Project& project, const LinkedUse& track)
{
    if (Message why = whyTrackIsDead(project, track); !why.empty())
        return {Verdict::No, std::move(why)};
    if (!track.property() || track.match != Match::Name)
        return {Verdict::Unknown, Phrase("track-unresolved", "the property was not found in the class that is known")};
    // A path that leads into a component goes on with that component as its object.
    Subject subject{track.object, {track.path.front()}};
    for (const Property* member : track.path.subspan(1))
        subject = subject.child(*member);
    const Verdict verdict = judge(Overlay(project), subject, Question::Sequencer);
    if (verdict == Verdict::Yes)
        return {verdict, Phrase("track-keyable", "can be keyed")};
    // The object may be of a subclass that has a setter.
    if (verdict == Verdict::No && track.isObjectCertain)
        return {verdict,
                Phrase("track-not-offered", "Sequencer no longer offers this track, though it may still play")};
    return {Verdict::Unknown, Phrase("track-unknown", "not known to be keyable")};
}

} // namespace propscope
