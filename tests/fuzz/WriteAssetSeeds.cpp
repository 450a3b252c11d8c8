// Writes the asset fuzzer's seeds, since the repository keeps only the example's few packages.

#include "tests/support/TestData.h"
#include "tests/support/packages/ContentPackages.h"

#include <QDir>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace propscope;
    using namespace propscope::test;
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
    return 0;
}
