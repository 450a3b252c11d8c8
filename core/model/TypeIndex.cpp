#include "core/model/TypeIndex.h"

#include "core/model/Redirects.h"
#include "core/model/stock/StockTypes.h"

namespace propscope {
namespace {

std::size_t sharedFolderLength(Text a, Text b)
{
    const auto length = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    return a.substr(0, length).rfind('/') + 1;
}

/// Larger is nearer. Two checkouts side by side have modules of one name, so the folders decide among those.
struct Nearness {
    bool sameSide = false;
    bool sameModule = false;
    std::size_t sharedFolder = 0;
    bool samePlugin = false;

    auto operator<=>(const Nearness&) const = default;
};

Nearness nearness(const SourceFile& file, const SourceFile& from)
{
    const bool sameModule = file.module == from.module;
    return {(file.origin == Origin::Project) == (from.origin == Origin::Project), sameModule,
            sameModule ? sharedFolderLength(file.path, from.path) : 0,
            !file.plugin.empty() && file.plugin == from.plugin};
}

bool suits(TypeKind kind, ValueKind expected)
{
    switch (expected) {
    case ValueKind::Struct: return kind == TypeKind::Struct;
    case ValueKind::Enum: return kind == TypeKind::Enum;
    case ValueKind::Object:
    case ValueKind::Class: return kind == TypeKind::Class;
    case ValueKind::Interface: return kind == TypeKind::Interface;
    default: return true;
    }
}

RedirectKinds redirectKindsFor(ValueKind expected)
{
    switch (expected) {
    case ValueKind::Struct: return RedirectKind::Struct;
    case ValueKind::Enum: return RedirectKind::Enum;
    case ValueKind::Unresolved: return {RedirectKind::Class, RedirectKind::Struct, RedirectKind::Enum};
    default: return RedirectKind::Class;
    }
}

Text withoutMountPoint(Text package)
{
    return package.substr(std::min(package.find('/', 1), package.size()));
}

} // namespace

TypeIndex::Names::Names(std::span<const Type> types) : chains(namesOf(types))
{
    for (NameChains::Position at = 0; at < types.size(); ++at) {
        if (const Type& type = types[at]; type.format() == Format::Asset && !type.file->package.empty())
            byPackage.emplace(lowered(type.file->package), at);
        for (auto same = chains.isFirstOfSeveral(at) ? at : NameChains::kEnd; same != NameChains::kEnd;
             same = chains.next(same))
            namesakes[at].push_back(same);
    }
}

TypeIndex::TypeIndex(std::span<const Type> types, const StockTypes& stock, const Redirects& redirects,
                     const TypeIndex* sameNames)
    : m_types(types), m_stock(&stock), m_redirects(&redirects),
      m_names(sameNames ? sameNames->m_names : std::make_shared<const Names>(types)), m_chains(m_names->chains)
{
}

const Type* TypeIndex::find(Text name, const SourceFile* from, ValueKind expected) const
{
    if (name.starts_with('/')) {
        constexpr Text script = "/Script/";
        const std::string path = m_redirects->path(redirectKindsFor(expected), name);
        const Text package = Text(path).substr(0, path.find('.'));
        if (package.starts_with(script))
            return findScriptPath(package.substr(script.size()), shortNameOf(path), from, expected);
        return findAsset(package, shortNameOf(path));
    }
    if (const Type* type = nearest(name, from))
        return type;
    const std::size_t scope = name.rfind("::");
    if (scope == Text::npos)
        return nullptr;
    // EShape::Type names the enum EShape; ULamp::FOnLit names the delegate FOnLit.
    const Type* outer = nearest(name.substr(0, scope), from);
    return outer && outer->kind() == TypeKind::Enum ? outer : nearest(name.substr(scope + 2), from);
}

std::vector<const Type*> TypeIndex::allNamed(Text name) const
{
    std::vector<const Type*> found;
    for (auto at = m_chains.first(name); at != NameChains::kEnd; at = m_chains.next(at))
        found.push_back(&m_types[at]);
    if (const Type* stock = builtIn(name))
        found.push_back(stock);
    return found;
}

bool TypeIndex::hidesBuiltIn(Text name) const
{
    for (auto at = m_chains.first(name); at != NameChains::kEnd; at = m_chains.next(at)) {
        if (!m_types[at].isFromProject())
            return true;
    }
    return false;
}

const Type* TypeIndex::builtIn(Text name) const
{
    return hidesBuiltIn(name) ? nullptr : m_stock->find(name);
}

bool TypeIndex::isFirstNamesake(const Type& type) const
{
    return m_chains.isFirstOfSeveral(static_cast<NameChains::Position>(&type - m_types.data()));
}

std::span<const Property* const> TypeIndex::referencesTo(const Type& type) const
{
    std::call_once(m_referencesBuilt, [this] {
        for (const Type& owner : m_types) {
            for (const Property& property : owner.isFromProject() ? owner.properties : std::span<const Property>()) {
                const ValueType& value = property.type.value;
                for (const Type* target = value.isHardObject() ? value.target : nullptr; target;
                     target = target->parent)
                    m_references[target].push_back(&property);
            }
        }
    });
    const auto found = m_references.find(&type);
    return found == m_references.end() ? std::span<const Property* const>() : found->second;
}

std::span<const Property* const> TypeIndex::holdersOf(const Type& type) const
{
    std::call_once(m_holdersBuilt, [this] {
        for (const Type& owner : m_types) {
            if (!owner.isFromProject())
                break;
            for (const auto members : {owner.properties, owner.plainMembers}) {
                for (const Property& member : members) {
                    const ValueType& value = member.type.value;
                    if (value.target && (value.kind == ValueKind::Struct || value.kind == ValueKind::Object))
                        m_holders[value.target].push_back(&member);
                }
            }
        }
    });
    const auto found = m_holders.find(&type);
    return found == m_holders.end() ? std::span<const Property* const>() : found->second;
}

const Type* TypeIndex::nearest(Text name, const SourceFile* from) const
{
    const auto at = m_chains.first(name);
    if (at == NameChains::kEnd)
        return m_stock->find(name);
    // The engine's code cannot mean a type of the project.
    if (const Type* stock = from && from->origin != Origin::Project ? builtIn(name) : nullptr)
        return stock;
    return from && m_chains.next(at) != NameChains::kEnd ? nearestAmong(m_names->namesakes.at(at), *from)
                                                         : &m_types[at];
}

/// They are in the order of their files, so the search spreads from where `from` would stand, while it can gain.
const Type* TypeIndex::nearestAmong(std::span<const NameChains::Position> namesakes, const SourceFile& from) const
{
    const auto placeOf = [](const SourceFile& file) { return std::pair(file.origin, Text(file.path)); };
    auto after =
        std::ranges::lower_bound(namesakes, placeOf(from), {}, [&](auto at) { return placeOf(*m_types[at].file); });
    if (after != namesakes.end() && m_types[*after].file == &from)
        return &m_types[*after];
    NameChains::Position best = NameChains::kEnd;
    Nearness bestNearness;
    const auto goesOnAfter = [&](NameChains::Position at) {
        const SourceFile& file = *m_types[at].file;
        if (const Nearness found = nearness(file, from); found > bestNearness || (found == bestNearness && at < best)) {
            best = at;
            bestNearness = found;
        }
        return !bestNearness.sameSide || sharedFolderLength(file.path, from.path) >= bestNearness.sharedFolder;
    };
    for (auto before = after; before != namesakes.begin() || after != namesakes.end();) {
        if (before != namesakes.begin())
            before = goesOnAfter(before[-1]) ? before - 1 : namesakes.begin();
        if (after != namesakes.end())
            after = goesOnAfter(*after) ? after + 1 : namesakes.end();
    }
    return &m_types[best];
}

const Type* TypeIndex::findScriptPath(Text module, Text name, const SourceFile* from, ValueKind expected) const
{
    // A class may have moved to another module, or the project's modules may not be known.
    const Type* inAnotherModule = nullptr;
    for (const Text prefix : {"U", "A", "F", "", "I", "UDEPRECATED_", "ADEPRECATED_"}) {
        const std::string candidate = concat(prefix, name);
        const Type* type = nearest(candidate, from);
        if (!type || type->isBlueprint() || !suits(type->kind(), expected))
            continue;
        if (type->module() == module)
            return type;
        for (const Type* namesake : allNamed(candidate)) {
            if (namesake->module() == module && (namesake->isFromProject() || !type->isStock))
                return namesake;
        }
        inAnotherModule = inAnotherModule ? inAnotherModule : type;
    }
    return inAnotherModule;
}

const Type* TypeIndex::findAsset(Text package, Text name) const
{
    if (const auto found = m_names->byPackage.find(lowered(package)); found != m_names->byPackage.end())
        return &m_types[found->second];
    // A text export has no package, and content opened without its .uplugin has lost its mount point.
    for (const Type* type : allNamed(name)) {
        const Text own = type->file->package;
        if (type->isBlueprint() &&
            (own.empty() || equalsIgnoringCase(withoutMountPoint(own), withoutMountPoint(package))))
            return type;
    }
    return nullptr;
}

std::vector<Text> namesOf(std::span<const Type> types)
{
    std::vector<Text> names;
    names.reserve(types.size());
    for (const Type& type : types)
        names.push_back(type.name());
    return names;
}

Text shortNameOf(Text nameOrPath)
{
    if (!nameOrPath.starts_with('/'))
        return nameOrPath;
    Text name = nameOrPath.substr(nameOrPath.find_last_of("/.:") + 1);
    const Text suffix = nameOrPath.starts_with("/Script/") ? "__DelegateSignature" : "_C";
    if (name.ends_with(suffix))
        name.remove_suffix(suffix.size());
    return name;
}

} // namespace propscope
