#include "core/readers/package/blueprint/AssetReader.h"

#include "core/model/facts/Targeting.h"
#include "core/readers/package/Opening.h"
#include "core/readers/package/Tags.h"
#include "core/readers/package/blueprint/Assets.h"

#include <set>

namespace propscope {
namespace asset {
namespace {

/// A package holds one asset; importers sometimes put a mesh and its skeleton together. Each costs a pass over the
/// exports, so their number is bounded.
constexpr std::size_t kMostAssets = 64;

/// Projects subclass UBlueprint under any name, so a compiled class beside the asset is a sign too.
bool mayBeBlueprint(const Export& object, const std::set<std::string>& compiledClasses)
{
    if (object.outer != Ref::Null)
        return object.className == "LevelScriptBlueprint";
    if (object.isClassDefaults)
        return false;
    return object.className.ends_with("Blueprint") ||
           (!compiledClasses.empty() && compiledClasses.contains(object.name.toString() + "_C"));
}

void readTopLevelAsset(const Package& package, const Export& object, FileContents& contents)
{
    if (object.className == "UserDefinedStruct")
        contents.types.push_back(readUserStruct(package, object, contents.pool));
    else if (object.className == "UserDefinedEnum")
        contents.types.push_back(readUserEnum(package, object, contents.pool));
    else if (object.className == "Skeleton")
        contents.rigs.push_back(readRig(package, object, RigKind::Skeleton, contents.pool));
    else if (object.className == "SkeletalMesh")
        contents.rigs.push_back(readRig(package, object, RigKind::SkeletalMesh, contents.pool));
    else if (object.className == "StaticMesh")
        contents.rigs.push_back(readRig(package, object, RigKind::StaticMesh, contents.pool));
}

/// Graphs are not read, but a node's function and pin types stand in the name table.
void noteTargetingUse(const Package& package, Text blueprint, FileContents& contents)
{
    for (const Text name :
         {"MakeTargetLocationInfoFromOwnerActor", "MakeTargetLocationInfoFromOwnerSkeletalMeshComponent",
          "GameplayAbilityTargetingLocationInfo"}) {
        if (package.hasName(name)) {
            auto& use = contents.pool.keepOne(fact::TargetingUse{.name = name, .lineText = name});
            contents.addFact(use, kFactKind<fact::TargetingUse>).scope = blueprint;
            return;
        }
    }
}

AssetFacts readAssetFacts(const Package& package, Pool& pool)
{
    std::vector<Redirector> redirectors;
    for (const Export* object : package.exportsOfClass("ObjectRedirector")) {
        Cursor in = readObjectTentatively(package, *object).rest;
        if (const Ref target = package.readRef(in); target != Ref::Null)
            redirectors.push_back({pool.keep(package.pathOf(object->self)), pool.keep(package.pathOf(target))});
    }
    return {package.summary().savedBy, pool.keep(redirectors), pool.keep(package.nameHashes())};
}

FileContents readAssets(const Package& package)
{
    std::set<std::string> compiledClasses;
    for (const Export& object : package.exports()) {
        if (object.outer == Ref::Null && object.className.ends_with("GeneratedClass"))
            compiledClasses.insert(object.name.toString());
    }

    FileContents contents{.format = Format::Asset};
    contents.asset = readAssetFacts(package, contents.pool);
    for (const Export& object : package.exports()) {
        if (contents.types.size() + contents.rigs.size() == kMostAssets)
            break;
        if (mayBeBlueprint(object, compiledClasses)) {
            if (const std::optional<TypeDecl> type = readBlueprint(package, object, contents)) {
                contents.types.push_back(*type);
                noteTargetingUse(package, type->name, contents);
            }
        } else if (object.outer == Ref::Null) {
            readTopLevelAsset(package, object, contents);
        }
    }
    std::erase_if(contents.rigs, [](const Rig& rig) { return rig.kind == RigKind::StaticMesh && rig.sockets.empty(); });
    return contents;
}

} // namespace
} // namespace asset

bool looksLikeAsset(Text head)
{
    return asset::hasPackageMagic(head) || head.starts_with(asset::kLfsSignature);
}

FileContents readAsset(QIODevice& package, const ReadContext&)
{
    // A sound package is read about once, and its class defaults a few times.
    constexpr std::int64_t passes = 8;
    FileContents contents{.format = Format::Asset};
    const std::optional<Diagnostic> refusal = asset::readPackage(
        package, passes, [&](const asset::Package& tables) { contents = asset::readAssets(tables); });
    if (refusal)
        return {.format = Format::Asset, .diagnostics = {*refusal}};
    return contents;
}

} // namespace propscope
