#include "core/model/Project.h"

#include "core/model/TypeIndex.h"

namespace propscope {
namespace {

ValueKind kindByValue(TypeKind kind)
{
    switch (kind) {
    case TypeKind::Struct: return ValueKind::Struct;
    case TypeKind::Enum: return ValueKind::Enum;
    case TypeKind::Delegate: return ValueKind::Delegate;
    case TypeKind::MulticastDelegate: return ValueKind::MulticastDelegate;
    case TypeKind::Class:
    case TypeKind::Interface: break;
    }
    return ValueKind::Unsupported;
}

void resolveValue(ValueType& value, const TypeIndex& index, const SourceFile* from)
{
    switch (value.kind) {
    case ValueKind::Unresolved:
    case ValueKind::Struct:
    case ValueKind::Enum:
        value.target = index.find(value.name, from, value.kind);
        if (value.target)
            value.kind = kindByValue(value.target->kind());
        return;
    case ValueKind::Object:
        value.target = index.find(value.name, from, value.kind);
        if (value.target && value.isHardObject() && value.target->ancestorNamed("UClass"))
            value.kind = ValueKind::Class;
        return;
    case ValueKind::Class:
    case ValueKind::Interface: value.target = index.find(value.name, from, value.kind); return;
    case ValueKind::Unsupported:
        if (value.wrapper == Wrapper::RawPointer)
            value.target = index.find(value.name, from);
        return;
    default: return;
    }
}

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
    PropertyType type = parsePropertyType(spelling);
    resolveValue(type.value, *m_index, from);
    if (type.hasKey())
        resolveValue(type.key, *m_index, from);
    return type;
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
