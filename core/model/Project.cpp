#include "core/model/Project.h"

#include "core/model/TypeIndex.h"
#include "core/model/TypeResolution.h"
#include "core/model/stock/StockTypes.h"

namespace propscope {
namespace {

const Property* memberNamed(const Type& type, Text name, bool exactly)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& member : members) {
            if (exactly ? member.name() == name
                        : equalsIgnoringCase(member.name(), name) || equalsIgnoringCase(member.reflectedName(), name))
                return &member;
        }
    }
    return nullptr;
}

} // namespace

Text Property::reflectedName() const
{
    constexpr Text suffix = "_DEPRECATED";
    return name().ends_with(suffix) ? name().substr(0, name().size() - suffix.size()) : name();
}

Location Property::location() const
{
    return {owner->file, decl->line};
}

Text Type::parentName() const
{
    if (parent)
        return parent->name();
    return kind() == TypeKind::Enum ? Text() : shortNameOf(decl->parent);
}

const Type* Type::ancestorNamed(Text ancestor) const
{
    const Type* type = this;
    while (type && type->name() != ancestor)
        type = type->parent;
    return type;
}

const Type* Type::brokenAncestor() const
{
    const Type* root = this;
    while (root->parent)
        root = root->parent;
    return root->parentMissing ? root : nullptr;
}

const Property* Type::findProperty(Text property) const
{
    for (const bool exactly : {true, false}) {
        for (const Type* type = this; type; type = type->parent) {
            if (const Property* found = memberNamed(*type, property, exactly))
                return found;
        }
    }
    return nullptr;
}

Project::Project() = default;
Project::~Project() = default;

const StockTypes& Project::stockTypes() const
{
    return StockTypes::of(version());
}

std::vector<const Type*> Project::allTypes() const
{
    std::vector<const Type*> all;
    all.reserve(indexCount());
    for (const Type& type : m_types)
        all.push_back(&type);
    for (const Type& type : stockTypes().all()) {
        if (engineTypes().empty() || !m_index->hidesBuiltIn(type.name()))
            all.push_back(&type);
    }
    return all;
}

std::size_t Project::indexOf(const Type& type) const
{
    return type.isBuiltIn() ? m_types.size() + stockTypes().positionOf(type)
                            : static_cast<std::size_t>(&type - m_types.data());
}

std::size_t Project::indexCount() const
{
    return m_types.size() + stockTypes().names().size();
}

const Type* Project::findType(Text name, const SourceFile* from) const
{
    return m_index->find(name, from);
}

std::vector<const Type*> Project::typesNamed(Text name) const
{
    return m_index->allNamed(name);
}

PropertyType Project::resolve(TypeSpelling spelling, const SourceFile* from) const
{
    return resolvePropertyType(spelling,
                               [&](Text name, ValueKind expected) { return m_index->find(name, from, expected); });
}

std::span<const Property* const> Project::holdersOf(const Type& type) const
{
    return m_index->holdersOf(type);
}

std::span<const Property* const> Project::referencesTo(const Type& type) const
{
    return m_index->referencesTo(type);
}

std::span<const LocatedFact> Project::facts(FactKind kind) const
{
    return std::ranges::equal_range(m_facts, kind, {}, [](const LocatedFact& fact) { return fact->kind; });
}

std::span<const LocatedFact> Project::facts(FactKind kind, Text scope) const
{
    return std::ranges::equal_range(facts(kind), scope, {}, [](const LocatedFact& fact) { return fact->scope; });
}

} // namespace propscope
