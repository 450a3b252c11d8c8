#pragma once

#include "core/checks/Check.h"

// What the checks that foresee UnrealHeaderTool's errors ask of a declaration.
namespace propscope::checks {

/// A later version may accept more.
inline constexpr EngineVersion kNewestHeaderToolRead{5, 6};

/// For a rule that was read only in the C# tool, which came with UE 5.1.
Severity newToolRuleSeverity(EngineVersion version);

/// The first of `keys` that is written, or null.
const Entry* firstSpecifier(const Markup& markup, std::initializer_list<Text> keys);
/// A specifier of a modified engine may set flags that were not derived.
bool hasOnlyKnownSpecifiers(const Property& property);
/// A struct member that Input, Output or like metadata exposes.
bool isPin(const Property& property);

/// The value, then the key, which is nameless and unresolved in all but a map.
std::array<ValueType, 2> valuesOf(const PropertyType& type);
/// It is known what kind of property this makes.
bool isKindCertain(const ValueType& value);
/// All that UnrealHeaderTool knows of the type is known here too. False for null.
bool isHeaderType(const Type* type);

bool hasCustomAllocator(const Property& property);
/// UnrealHeaderTool would certainly accept the plain member with a UPROPERTY() before it.
bool canBecomeProperty(const Property& member);

/// Neither the struct nor an ancestor is a BlueprintType, for certain.
bool lacksBlueprintType(const Type& type);
void offerBlueprintType(Finding finding, const Type& type);
/// The oldest versions are not known to refuse what Blueprints cannot use.
Severity blueprintRuleSeverity(EngineVersion version);

} // namespace propscope::checks
