#include "core/targeting/SceneFixes.h"

#include "core/targeting/text/TransformWriter.h"

namespace propscope::targeting {
namespace {

std::string assignmentOf(LocationType type)
{
    return concat("Info.LocationType = EGameplayAbilityTargetingLocationType::", locationTypeName(type), ";");
}

SceneFix switchType(Scene scene, LocationType type)
{
    scene.locationType = type;
    return {{Phrase("fix-location-type", "Set LocationType to %1"), locationTypeName(type)},
            assignmentOf(type),
            std::move(scene)};
}

/// What people who edit the literal of a made struct usually mean: "so far from the avatar".
SceneFix offsetFromSource(Scene scene, const Transform& source)
{
    const Vector offset = scene.literalTransform.location;
    scene.locationType = LocationType::Literal;
    scene.literalTransform = Placement::of(source);
    scene.literalTransform.location += offset;
    return {Phrase("fix-literal-offset", "Use the literal's location as an offset from where the source is now"),
            concat("Info.LiteralTransform = Info.GetTargetingTransform();\nInfo.LiteralTransform.AddToTranslation(",
                   writeCppVector(offset), ");\n", assignmentOf(LocationType::Literal)),
            std::move(scene)};
}

std::optional<SceneFix> respell(const Scene& scene)
{
    if (scene.locationType != LocationType::Socket || !scene.sourceComponent || isNone(scene.sourceSocketName))
        return std::nullopt;
    const Mesh& mesh = scene.sourceComponent->mesh;
    if (mesh.findSocket(scene.sourceSocketName) || mesh.findBone(scene.sourceSocketName))
        return std::nullopt;
    const std::vector<Text> similar = mesh.namesLike(scene.sourceSocketName);
    if (similar.empty())
        return std::nullopt;
    SceneFix fix{{Phrase("fix-socket-name", "Set SourceSocketName to %1"), similar.front()},
                 concat("Info.SourceSocketName = TEXT(", quotedName(similar.front()), ");"),
                 scene};
    fix.scene.sourceSocketName = similar.front();
    return fix;
}

bool meetsFallback(const Resolution& resolution)
{
    return std::ranges::any_of(resolution.steps,
                               [](const ResolverStep& step) { return step.step.outcome == Outcome::Failed; });
}

} // namespace

std::vector<SceneFix> fixesFor(const Scene& scene)
{
    const Resolution resolution = resolve(scene);
    std::vector<SceneFix> fixes;
    if (auto fix = respell(scene))
        fixes.push_back(std::move(*fix));
    if (resolution.findIgnored(Field::LiteralTransform)) {
        fixes.push_back(switchType(scene, LocationType::Literal));
        if (!meetsFallback(resolution) && scene.literalTransform.location != Vector(0))
            fixes.push_back(offsetFromSource(scene, resolution.transform));
    }
    // A literal that is set and used is a deliberate choice, whatever sources a maker left behind.
    if (scene.locationType != LocationType::Literal || !scene.isSet(Field::LiteralTransform)) {
        if (resolution.findIgnored(Field::SourceActor))
            fixes.push_back(switchType(scene, LocationType::Actor));
        if (resolution.findIgnored(Field::SourceComponent))
            fixes.push_back(switchType(scene, LocationType::Socket));
    }
    std::erase_if(fixes, [](const SceneFix& fix) { return meetsFallback(resolve(fix.scene)); });
    return fixes;
}

} // namespace propscope::targeting
