#include "core/rules/sequencer/SpecialTracks.h"

namespace propscope {
namespace {

constexpr Claim kTransformTrack{
    Phrase("special-track", "The Transform track animates %1: add it with + on the track of the actor or component.")};
constexpr Claim kComponentVisibilityTrack{Phrase(
    "special-track", "The component's Visibility track animates %1. It calls SetHiddenInGame and SetVisibility.")};
constexpr Claim kAttachTrack{Phrase("special-track", "To change %1 over time, add an Attach track to the actor.")};

constexpr SpecialTrack kSpecialTracks[] = {
    {"USceneComponent", "RelativeLocation", kTransformTrack},
    {"USceneComponent", "RelativeRotation", kTransformTrack},
    {"USceneComponent", "RelativeScale3D", kTransformTrack},
    {"USceneComponent", "bHiddenInGame", kComponentVisibilityTrack},
    {"USceneComponent", "bVisible", kComponentVisibilityTrack},
    {"AActor",
     "bHidden",
     {Phrase("special-track", "The actor's Visibility track, Actor Hidden In Game, animates %1. A ticked key means "
                              "visible, and playback calls SetActorHiddenInGame.")}},
    {"UMeshComponent",
     "OverrideMaterials",
     {Phrase("special-track", "The component's material tracks animate %1: one kind switches a slot's material, and "
                              "another keys its parameters.")}},
    {"UPrimitiveComponent",
     "CustomPrimitiveData",
     {Phrase("special-track",
             "To change %1 over time, add the component's Custom Primitive Data track, which UE 5.6 has.")},
     false},
    {"USceneComponent", "AttachParent", kAttachTrack, false},
    {"USceneComponent", "AttachSocketName", kAttachTrack, false},
    {"USkeletalMeshComponent",
     "AnimationData",
     {Phrase("special-track", "To play an animation in place of %1, add an Animation track to the component.")},
     false},
};

} // namespace

const SpecialTrack* specialTrackOf(const Subject& subject)
{
    const Property& outermost = *subject.path.front();
    if (!outermost.owner->isStock)
        return nullptr;
    for (const SpecialTrack& track : kSpecialTracks) {
        if (track.property == outermost.name() && track.owner == outermost.owner->name())
            return &track;
    }
    return nullptr;
}

} // namespace propscope
