#include "core/readers/package/blueprint/AssetReader.h"

#include "core/model/facts/Targeting.h"
#include "core/readers/package/blueprint/Assets.h"

#include <set>

namespace propscope {
namespace asset {
namespace {

constexpr Text kLfsSignature = "version https://git-lfs";
/// A package holds one asset; importers sometimes put a mesh and its skeleton together. Each costs a pass over the
/// exports, so their number is bounded.
constexpr std::size_t kMostAssets = 64;

Diagnostic damaged(std::int64_t offset, std::int64_t size)
{
    const Phrase phrase =
        Phrase("package-damaged",
               "This package is truncated or corrupt, or was saved by a modified engine: it cannot be read at "
               "byte %1 of %2. Restore it from source control, or save it again in the editor.");
    return {Severity::Warning, {}, Message(phrase, offset, size)};
}

Diagnostic noPackage(Text head)
{
    if (head.starts_with(kLfsSignature)) {
        return {Severity::Warning,
                {},
                Phrase("lfs-pointer", "This is a Git LFS pointer, not the asset itself. Run `git lfs pull`.")};
    }
    if (head.empty())
        return {Severity::Warning, {}, Phrase("package-empty", "This package is an empty file.")};
    return {Severity::Warning,
            {},
            Phrase("package-unrecognised", "This file does not begin like an Unreal package. It is corrupt, or was "
                                           "taken from a packaged game.")};
}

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

FileContents readAssets(const Package& package)
{
    std::set<std::string> compiledClasses;
    for (const Export& object : package.exports()) {
        if (object.outer == Ref::Null && object.className.ends_with("GeneratedClass"))
            compiledClasses.insert(object.name.toString());
    }

    FileContents contents{.format = Format::Asset};
    for (const Export& object : package.exports()) {
        if (contents.types.size() + contents.rigs.size() == kMostAssets)
            break;
        if (mayBeBlueprint(object, compiledClasses)) {
            if (const std::optional<TypeDecl> type = readBlueprint(package, object, contents.pool)) {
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

std::expected<FileContents, Diagnostic> readPackage(PackageFile& file)
{
    const Text head = Cursor(file).bytes(std::min(file.size(), std::ssize(kLfsSignature)));
    if (!hasPackageMagic(head))
        return std::unexpected(noPackage(head));
    const std::expected<Summary, Diagnostic> summary = readSummary(Cursor(file));
    if (!summary)
        return std::unexpected(summary.error());
    return readAssets(Package(file, *summary));
}

} // namespace
} // namespace asset

bool looksLikeAsset(Text head)
{
    return asset::hasPackageMagic(head) || head.starts_with(asset::kLfsSignature);
}

FileContents readAsset(QIODevice& package, const ReadContext&)
{
    asset::PackageFile file(package);
    std::expected<FileContents, Diagnostic> contents = asset::readPackage(file);
    // Whatever was made of the zeros that follow a fault is worthless, a refusal included.
    if (const std::optional<std::int64_t> fault = file.fault())
        return {.format = Format::Asset, .diagnostics = {asset::damaged(*fault, file.size())}};
    if (!contents)
        return {.format = Format::Asset, .diagnostics = {contents.error()}};
    return std::move(*contents);
}

} // namespace propscope
