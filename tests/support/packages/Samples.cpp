#include "tests/support/packages/Packages.h"

namespace propscope::test {

BlueprintSpec sampleBlueprint()
{
    using enum PropertyFlag;
    const TypeSpec light{"object", "/Script/Engine.PointLightComponent"};
    const VariableSpec label{.name = "Label", .type = {"string"}, .flags = {OutParm, ReferenceParm, ConstParm}};
    return {
        .name = "BP_Buoy",
        .parent = "/Game/Sea/BP_Float.BP_Float_C",
        .variables = {{.name = "Bob Height",
                       .flags = {Edit, BlueprintVisible, Interp},
                       .metadata = {{"tooltip", "In centimetres."}},
                       .category = "Motion",
                       .defaultValue = 12.5F},
                      {.name = "bMoored", .type = {"bool"}, .metadata = {{"BlueprintPrivate", "true"}}},
                      {.name = "Lamp_2", .type = light, .compiledFlags = kNewVariable | InstancedReference},
                      {.name = "Path",
                       .type = {"struct", "/Script/CoreUObject.Vector"},
                       .container = ContainerSpec::Array,
                       .category = "Route"},
                      {.name = "OnRung", .type = {"mcdelegate"}, .flags = kNewVariable | BlueprintAssignable},
                      {.name = "Fresh", .type = light, .container = ContainerSpec::Array, .compiled = false}},
        .components = {{"Hull", "/Script/Engine.StaticMeshComponent"}},
        .generated = {{.name = "UberGraphFrame",
                       .type = {"struct", "/Script/Engine.PointerToUberGraphFrame"},
                       .flags = {Transient, DuplicateTransient}},
                      {.name = "Sway",
                       .type = {"object", "/Script/Engine.TimelineComponent"},
                       .flags = BlueprintVisible}},
        .functions = {{.name = "SetMoored",
                       .parameters = {{.name = "bValue", .type = {"bool"}}},
                       .locals = {{.name = "Temp"}},
                       .metadata = {{"CallInEditor", "true"}}},
                      {.name = "Ring",
                       .parameters = {label,
                                      {.name = "Count", .type = {"int"}, .flags = OutParm},
                                      {.name = "ReturnValue", .flags = {OutParm, ReturnParm}}}},
                      {.name = "ExecuteUbergraph_BP_Buoy", .flags = 0},
                      {.name = "OnRung__DelegateSignature", .flags = 0x00100000}},
        .boundEvents = {{"Hull", "OnComponentHit", "BndEvt__Hull"}},
        .metadata = {{"HideFunctions", "SetReach SetSoot"}},
    };
}

StructSpec sampleStruct()
{
    const PropertyFlags member{PropertyFlag::Edit, PropertyFlag::BlueprintVisible};
    return {.name = "S_Catch",
            .members = {{.name = "Net Weight", .flags = member | PropertyFlag::SaveGame, .defaultValue = 2.5F},
                        {.name = "Kind", .type = {"byte", "/Game/Sea/E_Fish.E_Fish"}, .flags = member}}};
}

EnumSpec sampleEnum()
{
    return {.name = "E_Fish", .displayNames = {"Cod", "Sea Bass", "Eel"}};
}

Rig sampleSkeleton()
{
    return {.name = "SK_Keeper",
            .bones = {{.name = "root"},
                      {.name = "spine_1", .parent = 0, .location = {0, 0, 100}},
                      {.name = "hand_r", .parent = 1, .quaternion = {0.5, 0.5, 0.5, 0.5}, .scale = {2, 2, 2}}},
            .sockets = {{.name = "Grip", .bone = "hand_r", .location = {1, 2, 3}, .rotation = {10, 20, 30}},
                        {.name = "Hat", .bone = "spine_1", .scale = {0.5, 1, -1}}}};
}

} // namespace propscope::test
