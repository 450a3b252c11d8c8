#pragma once

#include "core/uses/UseIndex.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/Packages.h"

namespace propscope::test {

inline const std::string kLocationInfo = "/Script/GameplayAbilities.GameplayAbilityTargetingLocationInfo";

inline PinSpec outputPin(const std::string& name, const std::string& structType = {})
{
    return {.name = name, .structType = structType, .isOutput = true};
}

inline NodeSpec actorMakerNode()
{
    return {.kind = "CallFunction",
            .member = "MakeTargetLocationInfoFromOwnerActor",
            .pins = {outputPin("ReturnValue", kLocationInfo)}};
}

inline NodeSpec consumerNode()
{
    return {.kind = "CallFunction", .member = "Aim", .pins = {{"Start", kLocationInfo}}};
}

/// The struct is made from the owner, broken, and made again with an offset wired into its literal.
inline GraphSpec rebuiltWithOffset()
{
    const std::string transform = "/Script/CoreUObject.Transform";
    return {.nodes = {actorMakerNode(),
                      {.kind = "BreakStruct",
                       .structType = kLocationInfo,
                       .pins = {{"In", kLocationInfo},
                                outputPin("LocationType"),
                                outputPin("SourceActor"),
                                outputPin("LiteralTransform_Rotation")}},
                      {.kind = "CallFunction",
                       .member = "Scale",
                       .pins = {{.name = "B", .literal = "200.000000"}, outputPin("ReturnValue")}},
                      {.kind = "MakeStruct",
                       .structType = kLocationInfo,
                       .pins = {{.name = "LocationType", .literal = "LiteralTransform"},
                                {"SourceActor"},
                                {"LiteralTransform", transform},
                                {.name = "LiteralTransform_Location", .parent = "LiteralTransform"},
                                {.name = "LiteralTransform_Rotation", .parent = "LiteralTransform"},
                                outputPin("Out", kLocationInfo)}},
                      consumerNode()},
            .links = {{0, "ReturnValue", 1, "In"},
                      {1, "SourceActor", 3, "SourceActor"},
                      {1, "LiteralTransform_Rotation", 3, "LiteralTransform_Rotation"},
                      {3, "Out", 4, "Start"},
                      {1, "LocationType", 3, "LocationType"},
                      {2, "ReturnValue", 3, "LiteralTransform_Location"}}};
}

inline UseIndexPtr indexOfGraph(const GraphSpec& graph)
{
    return indexOf(
        {{"Content/GA_Aim.uasset", packageOf(BlueprintSpec{.name = "GA_Aim", .graphs = {graph}}).toStdString()}});
}

} // namespace propscope::test
