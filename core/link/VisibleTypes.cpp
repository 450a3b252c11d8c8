#include "core/link/VisibleTypes.h"

#include "core/base/Prefetch.h"
#include "core/model/TypeIndex.h"
#include "core/model/stock/StockTypes.h"

#include <unordered_set>

namespace propscope {
namespace {

/// Neither a dump nor an older NoExportTypes.h says which structs are always accessible, so the built-in facts do.
constexpr EngineVersion kFirstWithAlwaysAccessibleSpecifier{5, 1};

/// Smaller is better.
auto standing(const Type& type)
{
    return std::pair(type.format(), type.decl->gaps.has(Gap::Members) || type.decl->gaps.has(Gap::Specifiers));
}

/// Whether a type describes the engine's type of its name. A game may well reuse a name from a plugin that it leaves
/// off.
bool describes(const Type& type, const Type& builtIn)
{
    if (type.isBlueprint())
        return false;
    if (type.format() != Format::Header || !type.isFromProject())
        return true;
    return type.module() == builtIn.module() || builtIn.module() == "Engine" || builtIn.module() == "CoreUObject";
}

void markStock(Type& type, EngineVersion version)
{
    const Type* builtIn = StockTypes::of(version).find(type.name());
    if (!builtIn || !describes(type, *builtIn))
        return;
    type.isStock = true;
    if (type.format() == Format::Dumper7)
        type.traits = builtIn->decl->traits;
    else if (version < kFirstWithAlwaysAccessibleSpecifier || type.format() != Format::Header)
        type.traits = builtIn->decl->traits & TypeTrait::AlwaysAccessible;
}

/// Marks the hidden ones among the types of one name.
void settleNamesakes(std::span<Type> types, const NameChains& chains, NameChains::Position first,
                     std::vector<bool>& hidden)
{
    // The project's types and the engine's do not hide each other, except that an engine's header beats a dump.
    const Type* bestOfProject = nullptr;
    const Type* bestOfEngine = nullptr;
    for (auto at = first; at != NameChains::kEnd; at = chains.next(at)) {
        const Type*& best = types[at].isFromProject() ? bestOfProject : bestOfEngine;
        if (!best || standing(types[at]) < standing(*best))
            best = &types[at];
    }
    for (auto at = first; at != NameChains::kEnd; at = chains.next(at)) {
        Type& type = types[at];
        type.isStock = type.isStock || bestOfEngine != nullptr;
        hidden[at] = standing(*(type.isFromProject() ? bestOfProject : bestOfEngine)) < standing(type) ||
                     (bestOfEngine && bestOfEngine->format() == Format::Header && type.format() != Format::Header &&
                      !type.isBlueprint());
    }
}

} // namespace

std::optional<SourceFile> builtInDescendants(std::span<const SourceFile> files, EngineVersion version)
{
    std::unordered_set<Text> installed;
    for (const SourceFile& file : files) {
        for (const TypeDecl& type :
             file.origin == Origin::InstalledEngine ? file.contents->types : std::span<const TypeDecl>())
            installed.insert(type.name);
    }
    if (installed.empty())
        return std::nullopt;
    const std::span<const Type> builtIn = StockTypes::of(version).all();
    auto contents = std::make_shared<FileContents>();
    contents->format = Format::EngineFacts;
    for (const Type& type : builtIn) {
        const Type* nearest = &type;
        while (nearest && !installed.contains(nearest->name()))
            nearest = nearest->parent;
        if (nearest && nearest != &type)
            contents->types.push_back(*type.decl);
    }
    if (contents->types.empty())
        return std::nullopt;
    return SourceFile{
        .path = builtIn.front().file->path, .origin = Origin::InstalledEngine, .contents = std::move(contents)};
}

std::vector<Type> visibleTypes(std::span<const SourceFile> files, EngineVersion version)
{
    std::size_t count = 0;
    for (const SourceFile& file : files)
        count += file.contents->types.size();
    std::vector<Type> types;
    types.reserve(count);
    for (const SourceFile& file : files) {
        for (const TypeDecl& decl : file.contents->types) {
            types.emplace_back().declare(decl, file);
            types.back().isStock = file.origin != Origin::Project;
        }
    }
    bool isOneSource = true;
    for (std::size_t at = 0; at < count; ++at) {
        prefetch(ahead(types, at).name().data());
        prefetch(&ahead(types, at).decl->gaps);
        markStock(types[at], version);
        isOneSource &= types[at].isFromProject() && standing(types[at]) == standing(types.front());
    }
    if (isOneSource)
        return types;
    const NameChains chains(namesOf(types));
    std::vector<bool> hidden(types.size());
    for (NameChains::Position at = 0; at < types.size(); ++at) {
        if (chains.next(at) != NameChains::kEnd && chains.first(types[at].name()) == at)
            settleNamesakes(types, chains, at, hidden);
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < types.size(); ++at) {
        if (!hidden[at])
            types[kept++] = types[at];
    }
    types.resize(kept);
    return types;
}

} // namespace propscope
