#include "core/base/Escaping.h"
#include "core/output/targeting/ResolutionOutput.h"
#include "core/targeting/SceneFixes.h"
#include "core/targeting/TargetData.h"
#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/TransformWriter.h"

#include <utility>

namespace propscope::targeting {
namespace {

std::string stepLine(const Step& step)
{
    constexpr std::array<Text, 5> marks{"+", "x", "?", "-", "!"};
    const std::string evidence =
        step.evidence == Evidence::Source ? "" : concat(" [", evidenceTitle(step.evidence).english(), "]");
    return concat("  ", marks.at(std::to_underlying(step.outcome)), " ", forTerminal(step.message.english()), evidence,
                  "\n");
}

std::string transformLine(const Transform& transform, EngineVersion version)
{
    const auto [location, rotation, scale] = printedPlacement(transform, version);
    return concat(writeVector(location), "  ", writeRotator(rotation),
                  scale == Vector(1) ? "" : "  scale " + writeVector(scale), "\n");
}

std::string resultLines(const Resolution& resolution)
{
    const Quaternion& q = resolution.transform.rotation;
    std::string text = concat("  Location    ", writeVector(resolution.transform.location), "\n  Rotation    ",
                              writeRotator(resolution.rotator));
    if (resolution.otherRotator)
        text += " or " + writeRotator(*resolution.otherRotator);
    return concat(text, "\n  Scale       ", writeVector(resolution.transform.scale), "\n  Quaternion  ",
                  writeVector({q.x, q.y, q.z}), " W=", shortNumber(q.w), "\n");
}

std::string handleLines(const TargetDataHandle& handle, EngineVersion version)
{
    std::string text = concat("\n", handle.call, "\n");
    for (const Step& note : handle.notes)
        text += stepLine(note);
    for (const TargetDataEntry& entry : handle.entries)
        text += concat("      ", handle.entryType, " [", actorNumbers(entry), "] from ",
                       transformLine(entry.origin, version));
    return text;
}

} // namespace

std::string resolutionAsText(const Scene& scene, EngineVersion version)
{
    const Resolution resolution = resolve(scene, version);
    std::string text = concat(forTerminal(resolution.headline.english()), " (UE ", version.toString(), ")\n",
                              resultLines(resolution), "\nGetTargetingTransform\n");
    for (const ResolverStep& step : resolution.steps) {
        text += stepLine(step.step);
        if (step.link)
            text += "      " + transformLine(step.link->world, version);
    }
    for (const IgnoredField& ignored : resolution.ignored)
        text += stepLine(ignored.reason);
    text += "\nNetSerialize\n";
    for (const Step& step : resolution.network)
        text += stepLine(step);
    for (const SceneFix& fix : fixesFor(scene)) {
        text += concat("\nFix: ", forTerminal(fix.message.english()), "\n");
        for (Text code = fix.code; !code.empty();)
            text += concat("      ", takeUntil(code, '\n'), "\n");
    }
    if (!scene.targets.actors.empty()) {
        for (const HandleMaker maker : kHandleMakers)
            text += handleLines(makeHandle(maker, scene.targets, resolution.transform), version);
    }
    return forTerminalBlock(text);
}

} // namespace propscope::targeting
