#include "core/checks/uht/Written.h"

#include "core/checks/Check.h"
#include "core/link/Specifiers.h"

namespace propscope::checks {

Severity newToolRuleSeverity(EngineVersion version)
{
    constexpr EngineVersion firstInCSharp{5, 1};
    return version >= firstInCSharp ? Severity::Error : Severity::Warning;
}

const Entry* firstSpecifier(const Markup& markup, std::initializer_list<Text> keys)
{
    for (const Text key : keys) {
        if (const Entry* specifier = markup.specifier(key))
            return specifier;
    }
    return nullptr;
}

bool hasOnlyKnownSpecifiers(const Property& property)
{
    return std::ranges::all_of(property.decl->markup.specifiers,
                               [](const Entry& specifier) { return specifierNamed(specifier.key) != nullptr; });
}

bool isPin(const Property& property)
{
    const Markup& markup = property.decl->markup;
    return property.owner->kind() == TypeKind::Struct &&
           (markup.meta("Input") || markup.meta("Output") || markup.meta("Visible") || markup.meta("Constant"));
}

std::array<ValueType, 2> valuesOf(const PropertyType& type)
{
    return {type.value, type.key};
}

bool isKindCertain(const ValueType& value)
{
    return value.kind != ValueKind::Unresolved && value.kind != ValueKind::Unsupported;
}

bool isHeaderType(const Type* type)
{
    return type && isReadByHeaderTool(*type);
}

bool lacksBlueprintType(const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (!isHeaderType(owner) || owner->parentMissing)
            return false;
        const Markup& markup = owner->decl->markup;
        if (firstSpecifier(markup, {"BlueprintType", "Blueprintable", "BlueprintInternalUseOnly",
                                    "BlueprintInternalUseOnlyHierarchical"}) ||
            markup.meta("BlueprintType") || std::ranges::any_of(owner->properties, isPin))
            return false;
    }
    return true;
}

Severity blueprintRuleSeverity(EngineVersion version)
{
    constexpr EngineVersion oldestRead{4, 25};
    return version >= oldestRead ? Severity::Error : Severity::Warning;
}

} // namespace propscope::checks
