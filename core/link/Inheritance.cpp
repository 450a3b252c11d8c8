#include "core/link/Inheritance.h"

#include "core/base/Prefetch.h"
#include "core/link/FlagDerivation.h"

#include <set>
#include <tuple>

namespace propscope {
namespace {

constexpr std::size_t kLongestAncestry = 256;

TypeTraits ownTraits(const TypeDecl& decl)
{
    static constexpr std::pair<Text, TypeTrait> bySpecifier[] = {{"Const", TypeTrait::Const},
                                                                 {"DefaultToInstanced", TypeTrait::DefaultToInstanced},
                                                                 {"Transient", TypeTrait::Transient},
                                                                 {"NoExport", TypeTrait::NoExport},
                                                                 {"IsAlwaysAccessible", TypeTrait::AlwaysAccessible}};
    TypeTraits traits = decl.traits;
    for (const auto& [specifier, trait] : bySpecifier) {
        if (decl.markup.specifier(specifier))
            traits |= trait;
    }
    return traits;
}

bool mayInherit(const Type& type)
{
    return type.kind() == TypeKind::Class || type.kind() == TypeKind::Struct || type.kind() == TypeKind::Interface;
}

class InheritanceLinker {
public:
    InheritanceLinker(std::span<Type> types, const TypeIndex& index, std::vector<Problem>& problems)
        : m_types(types), m_index(index), m_problems(problems), m_depths(types.size(), kUnvisited)
    {
    }

    void run()
    {
        for (std::size_t at = 0; at < m_types.size(); ++at) {
            prefetch(&ahead(m_types, at, 16).decl->parent);
            prefetch(&ahead(m_types, at, 16).decl->markup);
            prefetch(&ahead(m_types, at, 16).decl->traits);
            prefetch(ahead(m_types, at, 8).decl->parent.data());
            prefetch(ahead(m_types, at, 8).decl->markup.specifiers.data());
            findParent(m_types[at]);
            m_types[at].traits |= ownTraits(*m_types[at].decl);
        }
        for (Type& type : m_types)
            settleAncestry(type);
    }

private:
    static constexpr std::size_t kUnvisited = ~std::size_t{0};
    static constexpr std::size_t kVisiting = kUnvisited - 1;

    std::size_t positionOf(const Type& type) const { return static_cast<std::size_t>(&type - m_types.data()); }

    /// The parent, unless it is built in and so settled already.
    Type* parentToSettle(const Type& type) const
    {
        return type.parent && !type.parent->isBuiltIn() ? &m_types[positionOf(*type.parent)] : nullptr;
    }

    void report(Severity severity, const Type& type, Message message)
    {
        if (type.isFromProject())
            m_problems.push_back(
                {message.id(), severity, type.location(), std::move(message), std::string(type.name())});
    }

    void findParent(Type& type)
    {
        if (!mayInherit(type))
            return;
        if (type.decl->parent.empty()) {
            type.parentMissing = type.decl->gaps.has(Gap::Parent);
            return;
        }
        const bool isStruct = type.kind() == TypeKind::Struct;
        type.parent = m_index.find(type.decl->parent, type.file, isStruct ? ValueKind::Struct : ValueKind::Object);
        if (type.parent && !mayInherit(*type.parent))
            type.parent = nullptr;
        // A struct or an interface may derive from a plain C++ type, which reflection ignores.
        type.parentMissing = !type.parent && type.kind() != TypeKind::Interface;
        if (type.parentMissing && !isStruct && m_reportedParents.insert(type.decl->parent).second)
            report(Severity::Note, type,
                   {Phrase("parent-not-found", "%1, the parent of %2, was not found. Verdicts that depend on it are "
                                               "unknown; open its plugin or an installed engine as well."),
                    type.parentName(), type.name()});
    }

    /// Climbs to the first settled ancestor and comes back down, so that no depth of ancestry needs recursion.
    void settleAncestry(Type& start)
    {
        for (Type* type = &start; type && m_depths[positionOf(*type)] == kUnvisited;) {
            m_depths[positionOf(*type)] = kVisiting;
            m_climbed.push_back(type);
            if (parentToSettle(*type) && m_depths[positionOf(*type->parent)] == kVisiting)
                cut(*type, {Phrase("inheritance-cycle",
                                   "%1 is its own ancestor: the inheritance cycle closes at its parent %2."),
                            type->name(), type->parent->name()});
            type = parentToSettle(*type);
        }
        for (; !m_climbed.empty(); m_climbed.pop_back()) {
            Type& type = *m_climbed.back();
            if (parentToSettle(type) && m_depths[positionOf(*type.parent)] >= kLongestAncestry)
                cut(type, {Phrase("inheritance-too-deep", "%1 has more than %2 ancestors, which are not followed."),
                           type.name(), kLongestAncestry});
            m_depths[positionOf(type)] = parentToSettle(type) ? m_depths[positionOf(*type.parent)] + 1 : 0;
            inheritTraits(type);
        }
    }

    void cut(Type& type, Message why)
    {
        report(Severity::Warning, type, std::move(why));
        type.parent = nullptr;
        type.parentMissing = true;
    }

    void inheritTraits(Type& type) const
    {
        if (type.kind() != TypeKind::Class)
            return;
        TypeTraits own = type.traits;
        for (const Text name : type.decl->interfaces) {
            const Type* declared =
                name.starts_with('I') ? m_index.find(concat("U", name.substr(1)), type.file) : nullptr;
            own |= declared ? ownTraits(*declared->decl) & kInheritedTraits : TypeTraits();
        }
        TypeTraits inherited;
        if (type.parent) {
            inherited = type.parent->traits & kInheritedTraits;
            type.unknownTraits = type.parent->unknownTraits;
        } else if (type.parentMissing) {
            type.unknownTraits = kInheritedTraits;
            if (isNamedLikeInstancedClass(type.parentName()) || isNamedLikeInstancedClass(type.name()))
                inherited = TypeTrait::DefaultToInstanced;
        }
        const TypeTraits cancelled = type.decl->markup.specifier("NonTransient") ? TypeTrait::Transient : TypeTraits();
        type.traits = own | inherited.without(cancelled);
        type.unknownTraits = type.unknownTraits.without(own | cancelled);
    }

    std::span<Type> m_types;
    const TypeIndex& m_index;
    std::vector<Problem>& m_problems;
    std::vector<std::size_t> m_depths;
    std::vector<Type*> m_climbed;
    std::set<Text> m_reportedParents;
};

/// Ordered, so that a struct takes the highest of its members'.
enum class Instancing : std::uint8_t { None, Possible, Likely, Certain };

Instancing instancingOf(const Property& member)
{
    constexpr PropertyFlags holds{PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference};
    if (member.type.value.kind != ValueKind::Unresolved && member.type.value.kind < ValueKind::Struct &&
        !member.type.hasKey())
        return Instancing::None;
    if ((member.flags & member.known).hasAny(holds))
        return Instancing::Certain;
    if (member.flags.hasAny(holds))
        return Instancing::Likely;
    return member.known.hasAll(holds) ? Instancing::None : Instancing::Possible;
}

Instancing ownInstancing(const Type& type)
{
    if (type.traits.has(TypeTrait::ContainsInstancedReference))
        return Instancing::Certain;
    const Type* stockParent = type.parent && type.parent->isBuiltIn() ? type.parent : nullptr;
    if (stockParent && stockParent->traits.has(TypeTrait::ContainsInstancedReference))
        return Instancing::Certain;
    const bool incomplete = type.parentMissing || (stockParent && stockParent->brokenAncestor()) ||
                            (type.decl->gaps.has(Gap::Members) && !type.isStock);
    Instancing level = incomplete ? Instancing::Possible : Instancing::None;
    for (const Property& member : type.properties)
        level = std::max(level, instancingOf(member));
    return level;
}

} // namespace

void linkInheritance(std::span<Type> types, const TypeIndex& index, std::vector<Problem>& problems)
{
    InheritanceLinker(types, index, problems).run();
}

bool holdsSameInstances(const Type& before, const Type& after)
{
    const auto instancesOf = [](const Type& type) {
        std::vector<std::tuple<Instancing, Text, Text>> instances;
        for (const Property& member : type.properties) {
            if (const Instancing level = instancingOf(member); level != Instancing::None)
                instances.emplace_back(level, member.type.value.name, member.type.key.name);
        }
        return instances;
    };
    return before.kind() != TypeKind::Struct || instancesOf(before) == instancesOf(after);
}

void spreadInstancing(std::span<Type> types)
{
    const auto positionOf = [&](const Type* type) { return static_cast<std::size_t>(type - types.data()); };
    std::vector<Instancing> levels(types.size());
    std::vector<std::pair<std::size_t, std::size_t>> heldBy;
    std::vector<std::size_t> pending;
    for (const Type& type : types) {
        if (type.kind() != TypeKind::Struct)
            continue;
        levels[positionOf(&type)] = ownInstancing(type);
        if (levels[positionOf(&type)] != Instancing::None)
            pending.push_back(positionOf(&type));
        if (type.parent && !type.parent->isBuiltIn())
            heldBy.emplace_back(positionOf(type.parent), positionOf(&type));
        for (const Property& member : type.properties) {
            for (const ValueType* value : {&member.type.value, &member.type.key}) {
                if (value->kind == ValueKind::Struct && value->target && !value->target->isBuiltIn() &&
                    member.decl->givenMask.empty())
                    heldBy.emplace_back(positionOf(value->target), positionOf(&type));
            }
        }
    }
    std::ranges::sort(heldBy);
    while (!pending.empty()) {
        const std::size_t held = pending.back();
        pending.pop_back();
        if (levels[held] >= Instancing::Likely)
            types[held].traits |= TypeTrait::ContainsInstancedReference;
        types[held].unknownTraits =
            levels[held] == Instancing::Certain ? TypeTraits() : TypeTrait::ContainsInstancedReference;
        for (const auto& edge : std::ranges::equal_range(heldBy, held, {}, &decltype(heldBy)::value_type::first)) {
            if (levels[edge.second] < levels[held]) {
                levels[edge.second] = levels[held];
                pending.push_back(edge.second);
            }
        }
    }
}

} // namespace propscope
