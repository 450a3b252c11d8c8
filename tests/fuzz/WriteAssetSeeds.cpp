// Writes the asset fuzzer's seeds, since the repository keeps only the example's few packages.

#include "tests/support/TestData.h"
#include "tests/support/packages/ContentPackages.h"
#include "tests/support/packages/PackageWriter.h"

#include <QDir>

#include <cstdio>

namespace {

using namespace propscope;
using namespace propscope::test;

/// A package's names cannot be mutated into being, so the seeds spell out each layout.
ValueSpecs plainValues()
{
    ValueSpecs values{boolValue("bLit", true),
                      floatValue("Glow", 0.5F, guidOf("Glow")),
                      nameValue("Tag", "Quay_2"),
                      stringValue("Label", "Größe 灯"),
                      enumValue("Fuel", "EFuel", "EFuel::Gas"),
                      objectValue("Wick", "/Game/T_Sky.T_Sky"),
                      softValue("Map", "/Game/Map.Map:PersistentLevel.Lamp")};
    const std::pair<std::vector<Text>, qsizetype> sizes[] = {{{"ByteProperty", "None"}, 1},
                                                             {{"Int8Property"}, 1},
                                                             {{"Int16Property"}, 2},
                                                             {{"UInt16Property"}, 2},
                                                             {{"UInt32Property"}, 4},
                                                             {{"Int64Property"}, 8},
                                                             {{"UInt64Property"}, 8},
                                                             {{"DoubleProperty"}, 8},
                                                             {{"LazyObjectProperty"}, 16},
                                                             {{"DelegateProperty"}, 12},
                                                             {{"StructProperty", "Color"}, 4},
                                                             {{"StructProperty", "Box"}, 49},
                                                             {{"StructProperty", "RichCurveKey"}, 27},
                                                             {{"StructProperty", "FrameNumber"}, 4},
                                                             {{"StructProperty", "KeyHandleMap"}, 0}};
    for (const auto& layout : sizes) {
        values.emplace_back(
            [layout](PackageWriter& package) { return package.tag("Count", layout.first, zeros(layout.second)); });
    }
    return values;
}

ValueSpecs compoundValues()
{
    const ValueSpecs flicker{floatValue("Rate", 2), vectorValue("At", 1, 2, 3)};
    const ValueSpec others = [flicker](PackageWriter& package) {
        const QByteArray key = package.name("Calm");
        const QByteArray members = tagsOf(package, flicker) + package.name("None");
        const QByteArray lamp = wordOf(package.importOf("/Script/G.Lamp"));
        const QByteArray type = wordOf(package.importOf("/Script/G.Flicker"));
        const QByteArray path =
            package.tag("Attribute", {"FieldPathProperty"}, wordOf(1) + package.name("Glow") + lamp);
        const std::pair<std::vector<Text>, QByteArray> layouts[] = {
            {{"TextProperty"}, package.text("Lit")},
            {{"TextProperty"}, zeros(4) + '\1' + package.text("{A}") + wordOf(1) + stringOf("A") + '\2' + zeros(4)},
            {{"Utf8StrProperty"}, wordOf(3) + "Oil"},
            {{"MulticastInlineDelegateProperty"}, wordOf(1) + lamp + key},
            {{"ArrayProperty", "IntProperty"}, wordOf(2) + zeros(8)},
            {{"OptionalProperty", "IntProperty"}, wordOf(1) + wordOf(7)},
            {{"SetProperty", "NameProperty"}, wordOf(1) + key + wordOf(1) + key},
            {{"MapProperty", "NameProperty", "StructProperty"}, wordOf(0) + wordOf(1) + key + members},
            {{"StructProperty", "InstancedStruct"}, type + wordOf(members.size()) + members},
            {{"StructProperty", "GameplayTagContainer"}, wordOf(1) + key},
            {{"StructProperty", "PerPlatformFloat"}, zeros(8) + wordOf(1) + key + zeros(4)},
            {{"StructProperty", "GameplayAttribute"}, path + package.name("None")}};
        QByteArray tags;
        for (const auto& [layout, bytes] : layouts)
            tags += package.tag("Moods", layout, bytes);
        return tags;
    };
    return {structValue("Flicker", "Flicker", flicker), structsValue("Flickers", "Flicker", {flicker, {}}), others};
}

GraphSpec sampleGraph()
{
    const std::string flicker = "/Script/G.Flicker";
    const PinSpec attribute{"Which", "/Script/GameplayAbilities.GameplayAttribute", false,
                            "(Attribute=/Script/G.Lamp:Glow)"};
    return {.nodes = {{.kind = "VariableGet",
                       .member = "Flicker",
                       .pins = {{"Flicker", flicker, true}, {"Flicker_Rate", {}, true, {}, "Flicker"}}},
                      {.kind = "MakeStruct", .structType = flicker, .pins = {{"Rate"}, {"At", {}, false, "1"}}},
                      {.kind = "CallFunction", .member = "Light", .owner = "/Script/G.Lamp", .pins = {attribute}},
                      {.kind = "AddDelegate", .member = "OnLit", .isDisabled = true},
                      {.kind = "SpawnActorFromClass", .pins = {{"Class"}, {"Glow", {}, false, "2"}}}},
            .links = {{0, "Flicker_Rate", 1, "Rate"}, {0, "Flicker", 4, "Class"}}};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2 || !QDir().mkpath(QString::fromLocal8Bit(argv[1]))) {
        std::fputs("Give one argument: a folder that can be written to.\n", stderr);
        return 2;
    }
    const QDir folder(QString::fromLocal8Bit(argv[1]));
    const auto write = [&folder](Text name, EngineVersion release, const auto& asset) {
        const std::string file = concat(name, "-", release.toString(), ".uasset");
        writeBytes(folder.filePath(QString::fromStdString(file)), packageOf(asset, formatOf(release)));
    };

    for (const EngineVersion release : {EngineVersion{4, 8}, {4, 17}, {4, 24}, {4, 27}, {5, 1}, {5, 4}, {5, 8}})
        write("blueprint", release, sampleBlueprint());
    for (const EngineVersion release : {EngineVersion{4, 12}, {5, 6}}) {
        write("struct", release, sampleStruct());
        write("enum", release, sampleEnum());
        write("skeleton", release, sampleSkeleton());
    }

    const VariableSpec map{
        .name = "Fleet", .type = {"enum", "/Script/Sea.ETide"}, .container = ContainerSpec::Map, .mapped = {"name"}};
    write("level", {4, 15}, BlueprintSpec{.blueprintClass = "/Script/Engine.LevelScriptBlueprint", .variables = {map}});
    write("widget", {5, 5}, BlueprintSpec{.blueprintClass = "/Script/UMGEditor.WidgetBlueprint", .variables = {map}});
    Rig mesh = sampleSkeleton();
    mesh.kind = RigKind::SkeletalMesh;
    mesh.skeletonPath = "/Game/SK_Keeper.SK_Keeper";
    write("mesh", {5, 3}, mesh);
    write("texture", {5, 0}, OtherAssetSpec());
    for (const auto& [path, bytes] : exampleAssets())
        writeBytes(folder.filePath(QString::fromStdString(path).section(u'/', -1)), bytes);
    const SequenceSpec fade{"Fade", {{"Bar", "/Script/UMG.Image", {"Brush.Tint"}}}};
    for (const EngineVersion release : {EngineVersion{4, 20}, {5, 1}}) {
        write("animation", release,
              BlueprintSpec{.blueprintClass = "/Script/UMGEditor.WidgetBlueprint",
                            .widgets = {{"Bar"}},
                            .widgetBindings = {{"Bar", "Brush", "Level"}},
                            .animations = {fade}});
        write("table", release,
              TableSpec{.rowStruct = "/Script/Sea.Tide", .rows = {{"High", {vectorValue("At", 1, 2, 3)}}}});
    }

    const std::string lamp = "/Script/G.Lamp";
    const ComponentSpec wick{"Wick", "/Script/G.Wick", {intValue("Length", 2)}};
    const BindingSpec placed{"Pier", lamp, {"Glow", "Flicker.Rate"}, "/Game/Port.Port:PersistentLevel.Lamp_1"};
    const BindingSpec part{"Wick", wick.classPath, {"Length"}, {}, "Pier"};
    const SequenceSpec dusk{"Dusk", {placed, part, {"Spawned", lamp, {"Glow"}, {}, {}, lamp}}};
    const ActorSpec actor{{"Lamp_1", lamp, {floatValue("Glow", 1)}}, "Pier", {{"Wick", wick.classPath, wick.values}}};
    for (const EngineVersion release : {EngineVersion{4, 12}, {4, 27}, {5, 4}, {5, 8}}) {
        write("plain-values", release, BlueprintSpec{.parent = lamp, .defaults = plainValues()});
        write("compound-values", release, BlueprintSpec{.parent = lamp, .defaults = compoundValues()});
        write("graph", release, BlueprintSpec{.parent = lamp, .graphs = {sampleGraph()}});
        write("sequence", release, dusk);
    }
    write("parts", {5, 6},
          BlueprintSpec{.parent = lamp,
                        .components = {wick},
                        .overrides = {wick},
                        .subobjects = {wick},
                        .actorSequences = {{"Sway", {placed, part}}},
                        .animationBindings = {{"Flicker", "Rate"}}});
    write("map", {4, 27}, MapSpec{"/Game/Port", {actor}});
    write("actor", {5, 6}, MapSpec{"/Game/Port", {actor}, true});
    write("data", {5, 6}, ObjectSpec{"DA_Lamp", lamp, compoundValues()});
    write("redirector", {5, 6}, RedirectorSpec{"BP_Old", "/Game/BP_New.BP_New"});
    return 0;
}
