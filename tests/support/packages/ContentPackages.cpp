#include "tests/support/packages/ContentPackages.h"

#include "tests/support/packages/PackageWriter.h"

namespace propscope::test {
namespace {

int addObject(PackageWriter& package, const ObjectSpec& object, int outer, const QByteArray& moreTags = {})
{
    const int self = package.addExport(object.classPath, object.name, outer);
    package.setData(self, tagsOf(package, object.values) + moreTags);
    return self;
}

int addTrack(PackageWriter& package, const std::string& path, int scene, std::size_t number)
{
    const int track =
        package.addExport("/Script/MovieSceneTracks.MovieSceneFloatTrack", "Track" + std::to_string(number), scene);
    QByteArray tags = package.nameTag("PropertyName", path.substr(path.rfind('.') + 1));
    const bool hasBinding = package.since(522);
    tags += hasBinding ? package.nameTag("PropertyPath", path) : package.stringTag("PropertyPath", path);
    package.setData(track, hasBinding ? package.structTag("PropertyBinding", "MovieScenePropertyBinding", tags) : tags);
    return track;
}

QByteArray locatorOf(PackageWriter& package, const BindingSpec& binding)
{
    QByteArray fragments = wordOf(1) + package.name(binding.parent.empty() ? "actor" : "subobj");
    fragments += binding.parent.empty()
                     ? package.tag("Path", {"StructProperty", "SoftObjectPath"}, package.softPath(binding.actorPath))
                     : package.stringTag("PathWithinContext", binding.name);
    fragments += package.name("None");
    return package.structTag(
        "Locator", "UniversalObjectLocator",
        package.tag("Fragments", {"ArrayProperty", "StructProperty", "UniversalObjectLocatorFragment"}, fragments));
}

/// From UE 5.5 a spawnable is a possessable with a custom binding.
bool hasCustomBindings(const PackageWriter& package)
{
    return package.format().savedBy >= EngineVersion{5, 5};
}

int addTemplate(PackageWriter& package, const BindingSpec& binding, int scene)
{
    return addObject(package, {binding.name, binding.spawnedClass}, scene);
}

QByteArray actorReferences(PackageWriter& package, const SequenceSpec& sequence, int scene)
{
    QByteArray map;
    std::vector<QByteArray> sorted;
    for (const BindingSpec& binding : sequence.bindings) {
        const bool isCustom = !binding.spawnedClass.empty() && hasCustomBindings(package);
        if (binding.actorPath.empty() && binding.parent.empty() && !isCustom)
            continue;
        sorted.push_back(package.guidTag("ID", guidOf(binding.name)));
        if (isCustom) {
            const int custom =
                package.addExport("/Script/MovieSceneTracks.MovieSceneSpawnableActorBinding", "Spawner", scene);
            package.setData(custom, package.objectTag("ActorTemplate", addTemplate(package, binding, custom)));
            sorted.back() += package.objectTag("CustomBinding", custom);
        } else if (package.since(1012)) {
            sorted.back() += locatorOf(package, binding);
        } else {
            const QByteArray path = binding.parent.empty()
                                        ? package.tag("ExternalObjectPath", {"StructProperty", "SoftObjectPath"},
                                                      package.softPath(binding.actorPath))
                                        : package.stringTag("ObjectPath", binding.name);
            map += bytesOf(guidOf(binding.name)) +
                   package.structsTag("References", "LevelSequenceBindingReference", {path});
            map += package.name("None");
        }
    }
    const QByteArray tags =
        package.since(1012) ? package.structsTag("SortedReferences", "MovieSceneBindingReference", sorted)
                            : package.tag("BindingIdToReferences", {"MapProperty", "StructProperty", "StructProperty"},
                                          wordOf(0) + wordOf(sorted.size()) + map);
    return package.structTag("BindingReferences", "LevelSequenceBindingReferences", tags);
}

QByteArray widgetReferences(PackageWriter& package, const SequenceSpec& sequence)
{
    std::vector<QByteArray> references;
    for (const BindingSpec& binding : sequence.bindings) {
        references.push_back(package.nameTag("WidgetName", binding.name));
        references.back() += package.guidTag("AnimationGuid", guidOf(binding.name));
    }
    return package.structsTag("AnimationBindings", "WidgetAnimationBinding", references);
}

/// In the layout of UE 5.4 and later.
QByteArray ownReferences(PackageWriter& package, const SequenceSpec& sequence)
{
    QByteArray ids = wordOf(sequence.bindings.size());
    std::vector<ValueSpecs> references;
    for (const BindingSpec& binding : sequence.bindings) {
        ids += bytesOf(guidOf(binding.name));
        const std::string type = binding.parent.empty() ? "ContextActor" : "Component";
        references.push_back({structsValue("Array", "ActorSequenceObjectReference",
                                           {{enumValue("Type", "EActorSequenceObjectReferenceType", type),
                                             stringValue("PathToComponent", binding.name)}})});
    }
    QByteArray tags = package.tag("BindingIds", {"ArrayProperty", "StructProperty", "Guid"}, ids);
    tags += structsValue("References", "ActorSequenceObjectReferences", references)(package);
    return package.structTag("ObjectReferences", "ActorSequenceObjectReferenceMap", tags);
}

} // namespace

int writeSequence(PackageWriter& package, const SequenceSpec& sequence, const std::string& classPath, int outer)
{
    const int self = package.addExport(classPath, sequence.name, outer);
    const int scene = package.addExport("/Script/MovieScene.MovieScene", "MovieScene_0", self);
    std::vector<QByteArray> possessables;
    std::vector<QByteArray> spawnables;
    std::vector<QByteArray> bindings;
    std::size_t trackCount = 0;
    for (const BindingSpec& binding : sequence.bindings) {
        QByteArray record = package.guidTag("Guid", guidOf(binding.name));
        record += package.stringTag("Name", binding.name);
        if (!binding.parent.empty())
            record += package.guidTag("ParentGuid", guidOf(binding.parent));
        const auto classValue = package.since(1004) ? softValue : objectValue;
        if (binding.spawnedClass.empty() || hasCustomBindings(package))
            possessables.push_back(record + classValue("PossessedObjectClass", binding.classPath)(package));
        else
            spawnables.push_back(record + package.objectTag("ObjectTemplate", addTemplate(package, binding, scene)));
        std::vector<int> tracks;
        tracks.reserve(binding.paths.size());
        for (const std::string& path : binding.paths)
            tracks.push_back(addTrack(package, path, scene, trackCount++));
        bindings.push_back(package.guidTag("ObjectGuid", guidOf(binding.name)));
        bindings.back() += package.objectsTag("Tracks", tracks);
    }
    QByteArray tags = package.structsTag("Possessables", "MovieScenePossessable", possessables);
    if (!spawnables.empty())
        tags += package.structsTag("Spawnables", "MovieSceneSpawnable", spawnables);
    tags += package.structsTag("ObjectBindings", "MovieSceneBinding", bindings);
    package.setData(scene, tags);
    tags = package.objectTag("MovieScene", scene);
    tags += outer == 0                             ? actorReferences(package, sequence, scene)
            : classPath.ends_with("ActorSequence") ? ownReferences(package, sequence)
                                                   : widgetReferences(package, sequence);
    package.setData(self, tags);
    return self;
}

QByteArray packageOf(const SequenceSpec& sequence, const PackageFormat& format)
{
    PackageWriter package(format);
    writeSequence(package, sequence, "/Script/LevelSequence.LevelSequence", 0);
    return package.finish();
}

QByteArray packageOf(const ObjectSpec& asset, const PackageFormat& format)
{
    PackageWriter package(format);
    addObject(package, asset, 0);
    return package.finish();
}

QByteArray packageOf(const TableSpec& table, const PackageFormat& format)
{
    PackageWriter package(format);
    const int self = package.addExport("/Script/Engine.DataTable", table.name);
    QByteArray rows = wordOf(table.rows.size());
    for (const auto& [name, values] : table.rows) {
        rows += package.name(name);
        rows += tagsOf(package, values);
        rows += package.name("None");
    }
    package.setData(self, package.objectTag("RowStruct", package.importOf(table.rowStruct)), rows);
    return package.finish();
}

QByteArray packageOf(const MapSpec& map, const PackageFormat& format)
{
    PackageWriter package(format);
    const std::string name = map.package.substr(map.package.rfind('/') + 1);
    const int world = map.isExternal ? 0 : package.addExport("/Script/Engine.World", name);
    const int level = map.isExternal ? package.importOf(concat(map.package, ".", name, ".PersistentLevel"))
                                     : package.addExport("/Script/Engine.Level", "PersistentLevel", world);
    for (const ActorSpec& actor : map.actors) {
        const int self = addObject(package, actor.object, level, package.stringTag("ActorLabel", actor.label));
        for (const ObjectSpec& component : actor.components)
            addObject(package, component, self);
    }
    return package.finish();
}

std::vector<std::pair<std::string, QByteArray>> exampleAssets()
{
    const PackageFormat format = formatOf({5, 5});
    const std::string lamp = "/Script/Lantern.Lamp";
    const std::string quayLamp = "/Game/BP_QuayLamp.BP_QuayLamp_C";
    const GraphSpec graph{
        .nodes = {{.kind = "VariableSet", .member = "Glow", .pins = {{.name = "Glow", .literal = "0.3"}}},
                  {.kind = "CallFunction", .member = "SetLit"}}};
    const BlueprintSpec blueprint{.name = "BP_QuayLamp",
                                  .parent = lamp,
                                  .defaults = {floatValue("Glow", 0.6F), floatValue("Range", 1500),
                                               structValue("Flicker", "Flicker", {floatValue("Rate", 2)})},
                                  .graphs = {graph}};
    const MapSpec harbour{"/Game/Harbour",
                          {{{"BP_QuayLamp_C_1", quayLamp, {boolValue("bLit", true)}}, "NorthQuay"},
                           {{"BP_QuayLamp_C_2", quayLamp, {floatValue("Glow", 1)}}, "FishMarket"}}};
    const SequenceSpec dusk{"Dusk",
                            {{"FishMarket",
                              quayLamp,
                              {"Tint", "Flicker.Rate", "Glow"},
                              "/Game/Harbour.Harbour:PersistentLevel.BP_QuayLamp_C_2"}}};
    return {{"Content/BP_QuayLamp.uasset", packageOf(blueprint, format)},
            {"Content/Harbour.umap", packageOf(harbour, format)},
            {"Content/Dusk.uasset", packageOf(dusk, format)}};
}

} // namespace propscope::test
