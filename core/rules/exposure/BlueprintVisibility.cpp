#include "core/rules/exposure/BlueprintVisibility.h"

namespace propscope {
namespace {

/// False also where the source does not say.
bool isKnownToLackBlueprintType(const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        const Markup& markup = owner->decl->markup;
        if (owner->parentMissing || (owner->format() != Format::Header && !owner->isBuiltIn()) ||
            markup.specifierOrMeta("BlueprintType") || markup.specifier("BlueprintInternalUseOnly"))
            return false;
    }
    return true;
}

bool isKindThatBlueprintsLack(ValueKind kind, EngineVersion version)
{
    switch (kind) {
    case ValueKind::Int8:
    case ValueKind::Int16:
    case ValueKind::UInt16:
    case ValueKind::UInt32:
    case ValueKind::UInt64:
    case ValueKind::NarrowString:
    case ValueKind::Unsupported: return true;
    case ValueKind::Double: return version <= kLastEngine4;
    default: return false;
    }
}

} // namespace

std::optional<std::vector<Edit>> editsForBlueprintVisibility(const Property& property, EngineVersion version)
{
    std::vector<Edit> edits;
    if (property.flags.has(PropertyFlag::BlueprintVisible) || property.owner->isBlueprint())
        return edits;
    const bool isInStruct = property.owner->kind() == TypeKind::Struct;
    if (!property.decl->arraySize.empty() || property.type.container == Container::Optional ||
        (isInStruct && property.decl->traits.has(MemberTrait::EditorOnlyData)))
        return std::nullopt;
    std::vector<const Type*> structs{isInStruct ? property.owner : nullptr};
    for (const ValueType& value : {property.type.value, property.type.key}) {
        if (isKindThatBlueprintsLack(value.kind, version) || value.wrapper == Wrapper::LazyPtr)
            return std::nullopt;
        structs.push_back(value.kind == ValueKind::Struct ? value.target : nullptr);
    }
    for (const Type* type : structs) {
        // The tables of UE 4 have no specifiers.
        if (!type || (type->isStock && version <= kLastEngine4) || !isKnownToLackBlueprintType(*type))
            continue;
        if (type->isStock)
            return std::nullopt;
        const Edit edit{Edit::Kind::AddTypeSpecifier, "BlueprintType", nullptr, type};
        if (std::ranges::find(edits, edit) == edits.end())
            edits.push_back(edit);
    }
    return edits;
}

} // namespace propscope
