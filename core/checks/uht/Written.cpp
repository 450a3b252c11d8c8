#include "core/checks/uht/Written.h"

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

bool hasCustomAllocator(const Property& property)
{
    Text arguments = property.decl->type;
    takeUntil(arguments, '<');
    takeTemplateArgument(arguments);
    if (property.type.container == Container::Map)
        takeTemplateArgument(arguments);
    return !arguments.empty() && !arguments.contains("MemoryImage");
}

bool canBecomeProperty(const Property& member)
{
    const PropertyDecl& decl = *member.decl;
    const PropertyType& type = member.type;
    const auto isSupported = [](const ValueType& value) {
        const bool isOldStyleEnum = value.target && value.target->traits.has(TypeTrait::OldStyleEnum);
        const bool isKnown = value.wrapper != Wrapper::RawPointer || value.target;
        return isKindCertain(value) && isKnown && (!isOldStyleEnum || value.wrapper == Wrapper::EnumAsByte);
    };
    // A struct can be a key only if it has a hash function, which is not read.
    const ValueKind key = type.container == Container::Set ? type.value.kind : type.key.kind;
    const Text keyName = type.container == Container::Set ? type.value.name : type.key.name;
    const bool isKeySupported = key != ValueKind::LocalisedText && key != ValueKind::Interface &&
                                (key != ValueKind::Struct || keyName == "FGameplayTag" || keyName == "FGuid");
    const bool isConst = decl.type.ends_with("const") || (decl.type.starts_with("const ") && !decl.type.ends_with('*'));
    const bool isContainerSupported =
        type.container == Container::None ||
        (type.container != Container::Optional && decl.arraySize.empty() && !hasCustomAllocator(member));
    const bool isCompiledForEditorOnly =
        decl.traits.has(MemberTrait::WithEditor) && !decl.traits.has(MemberTrait::EditorOnlyData);
    return isSupported(type.value) && (!type.hasKey() || isSupported(type.key)) && isKeySupported &&
           isContainerSupported && !isConst && !isCompiledForEditorOnly &&
           (decl.bitWidth.empty() || !decl.type.ends_with("bool"));
}

void offerBlueprintType(Finding finding, const Type& type)
{
    if (type.isFromProject() && !type.decl->markup.specifier("NotBlueprintType"))
        finding.fix({Phrase("fix", "Add BlueprintType to %1."), type.name()},
                    {{Edit::Kind::AddTypeSpecifier, "BlueprintType", nullptr, &type}});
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
