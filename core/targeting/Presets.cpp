#include "core/targeting/Presets.h"

namespace propscope::targeting {
namespace {

constexpr Text kSampleAbility = "GA_Fire";

Placement sampleAvatar()
{
    return {{100, 100, 90}, {0, 30, 0}};
}

/// A stick figure that faces +Y, as character meshes do.
Mesh sampleFigure()
{
    Mesh mesh;
    const auto add = [&mesh](std::string name, std::string parent, const Vector& location) {
        mesh.bones.push_back({std::move(name), {location}, std::move(parent)});
    };
    add("pelvis", "", {0, 0, 96});
    add("spine", "pelvis", {0, 1, 124});
    add("neck", "spine", {0, 0, 152});
    add("head", "neck", {0, 2, 170});
    for (const auto& [suffix, side] : {std::pair("_l", 1.0), std::pair("_r", -1.0)}) {
        const bool aims = side < 0;
        add(concat("upperarm", suffix), "neck", {side * 19, 0, 146});
        add(concat("lowerarm", suffix), concat("upperarm", suffix), aims ? Vector(-26, 20, 128) : Vector(27, -2, 119));
        add(concat("hand", suffix), concat("lowerarm", suffix), aims ? Vector(-22, 46, 134) : Vector(30, 6, 94));
        add(concat("thigh", suffix), "pelvis", {side * 11, 0, 92});
        add(concat("calf", suffix), concat("thigh", suffix), {side * 14, 3, 50});
        add(concat("foot", suffix), concat("calf", suffix), {side * 16, -2, 8});
        add(concat("ball", suffix), concat("foot", suffix), {side * 18, 14, 1});
    }
    mesh.sockets.push_back({"Muzzle", {{0, 40, 8}, {0, 90, 0}}, "hand_r"});
    return mesh;
}

Placement avatarOf(const Scene& scene)
{
    if (scene.sourceActor)
        return *scene.sourceActor;
    return scene.sourceComponent ? scene.sourceComponent->owner : sampleAvatar();
}

Targets sampleTargets()
{
    return {.actors = {Vector(500, 200, 90), Vector(400, -150, 90)}, .traceStart = {100, 100, 160}};
}

} // namespace

Message presetTitle(Preset preset)
{
    switch (preset) {
    case Preset::FromOwnerActor: return Message::verbatim("MakeTargetLocationInfoFromOwnerActor");
    case Preset::FromOwnerMesh: return Message::verbatim("MakeTargetLocationInfoFromOwnerSkeletalMeshComponent");
    case Preset::ClassicMistake: break;
    }
    return Phrase("preset-mistake", "The classic mistake: made from the owner actor, then LiteralTransform edited");
}

Phrase presetSummary(Preset preset)
{
    switch (preset) {
    case Preset::FromOwnerActor:
        return Phrase("preset-actor-summary", "This maker sets SourceActor to the ability's avatar, not its owner.");
    case Preset::FromOwnerMesh:
        return Phrase("preset-mesh-summary",
                      "This maker takes the actor info's skeletal mesh and the given name. SourceActor stays null.");
    case Preset::ClassicMistake: break;
    }
    return Phrase("preset-mistake-summary",
                  "The maker chose ActorTransform, so raising LiteralTransform afterwards moves nothing.");
}

Placement sampleLiteral()
{
    return {{0, 0, 300}};
}

std::vector<Text> sampledParts(const Scene& scene)
{
    const std::optional<Component>& component = scene.sourceComponent;
    const std::pair<bool, Text> parts[] = {
        {scene.literalTransform == sampleLiteral(), "LiteralTransform"},
        {scene.sourceActor == sampleAvatar(), "SourceActor"},
        {component && component->mesh.bones == sampleFigure().bones, "SourceComponent"},
        {component && !component->mesh.asset.empty() && component->owner == sampleAvatar(), "SourceComponent.Owner"},
        {scene.sourceAbility == kSampleAbility, "SourceAbility"}};
    std::vector<Text> names;
    for (const auto& [isSample, name] : parts) {
        if (isSample)
            names.push_back(name);
    }
    return names;
}

Scene presetScene(Preset preset, const Scene& current)
{
    Scene scene;
    scene.sourceAbility = current.isSet(Field::SourceAbility) ? Text(current.sourceAbility) : kSampleAbility;
    scene.targets = current.targets.actors.empty() ? sampleTargets() : current.targets;
    if (preset != Preset::FromOwnerMesh) {
        scene.locationType = LocationType::Actor;
        scene.sourceActor = avatarOf(current);
        if (preset == Preset::ClassicMistake)
            scene.literalTransform = sampleLiteral();
        return scene;
    }
    scene.locationType = LocationType::Socket;
    if (current.sourceComponent) {
        scene.sourceComponent = current.sourceComponent;
        scene.sourceSocketName = current.sourceSocketName;
    } else {
        scene.sourceComponent = {avatarOf(current), {{0, 0, -90}, {0, -90, 0}}, sampleFigure()};
        scene.sourceSocketName = scene.sourceComponent->mesh.sockets.front().name;
    }
    return scene;
}

} // namespace propscope::targeting
