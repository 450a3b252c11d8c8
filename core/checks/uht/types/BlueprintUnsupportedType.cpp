#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"
#include "core/model/stock/StockTypes.h"

namespace propscope::checks {
namespace {

constexpr EngineVersion kFirstWithBlueprintDouble{5, 0};

bool isIntegerThatBlueprintsLack(ValueKind kind)
{
    return kind == ValueKind::Int8 || kind == ValueKind::Int16 || kind == ValueKind::UInt16 ||
           kind == ValueKind::UInt32 || kind == ValueKind::UInt64;
}

/// The tables keep BlueprintType but not the other ways of saying it, such as BlueprintInternalUseOnly. A struct
/// that the engine itself shows to Blueprints, or whose members it shows, must have one of them.
NameChains structsThatEngineExposes()
{
    std::vector<Text> names = StockTypes::of(kOldestEngine).namesShownToBlueprints();
    std::ranges::copy(StockTypes::of(kNewestEngine).namesShownToBlueprints(), std::back_inserter(names));
    return NameChains(std::move(names));
}

/// Only the newest tables have specifiers, and a struct seldom loses BlueprintType, so they speak for UE 4 too.
bool isEngineStructHidden(const Type& type)
{
    const Type* listed = type.isBuiltIn() ? StockTypes::of(kNewestEngine).find(type.name()) : nullptr;
    for (const Type* owner = listed; owner; owner = owner->parent) {
        if (owner->decl->markup.specifier("BlueprintType") || owner->parentMissing ||
            owner->decl->gaps.has(Gap::Members))
            return false;
    }
    for (const Type* owner = listed; owner; owner = owner->parent) {
        static const NameChains exposed = structsThatEngineExposes();
        if (exposed.first(owner->name()) != NameChains::kEnd)
            return false;
    }
    return listed != nullptr;
}

void inspectStruct(const Property& property, const Type& type, Inspection& inspection)
{
    if (lacksBlueprintType(type)) {
        const Finding finding = inspection.report(
            property,
            {Phrase("blueprint-unsupported-type", "%1 is visible to Blueprints but %2 is not, so UnrealHeaderTool "
                                                  "rejects it. Declare %2 with USTRUCT(BlueprintType)."),
             property.name(), type.name()},
            blueprintRuleSeverity(inspection.version()));
        offerBlueprintType(finding, type);
    } else if (isEngineStructHidden(type)) {
        inspection.report(
            property,
            {Phrase("blueprint-unsupported-type",
                    "%1 is visible to Blueprints, but the engine's %2 is no BlueprintType (going by UE %3), "
                    "so UnrealHeaderTool rejects it. Hide it from Blueprints; it can still be edited."),
             property.name(), type.name(), StockTypes::of(kNewestEngine).release().toString()},
            Severity::Warning);
    }
}

/// Empty if Blueprints have this kind of number, or it is none.
Message describeMissingNumber(Text name, const ValueType& value, EngineVersion version)
{
    if (isIntegerThatBlueprintsLack(value.kind))
        return {Phrase("blueprint-unsupported-type",
                       "%1 is visible to Blueprints, which have no %2, so UnrealHeaderTool rejects it. "
                       "Use uint8, int32 or int64, or hide it from Blueprints."),
                name, value.name};
    if (value.kind == ValueKind::Double && version < kFirstWithBlueprintDouble)
        return {Phrase("blueprint-unsupported-type",
                       "%1 is visible to Blueprints, which have no double in UE 4, so "
                       "UnrealHeaderTool rejects it. Use float, or hide it from Blueprints."),
                name};
    return {};
}

void inspectProperty(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::BlueprintVisible) || !property.decl->bitWidth.empty())
        return;
    const Severity severity = blueprintRuleSeverity(inspection.version());
    if (!property.decl->arraySize.empty() && property.decl->arraySize != "1") {
        inspection.report(property,
                          {Phrase("blueprint-unsupported-type",
                                  "%1 is a static array and visible to Blueprints, which UnrealHeaderTool rejects. Use "
                                  "a TArray, or hide it from Blueprints."),
                           property.name()},
                          severity);
        return;
    }
    for (const ValueType& value : valuesOf(property.type)) {
        if (Message missing = describeMissingNumber(property.name(), value, inspection.version()); !missing.empty())
            inspection.report(property, std::move(missing), severity);
        else if (value.kind == ValueKind::Struct && value.target)
            inspectStruct(property, *value.target, inspection);
    }
}

void inspectFunction(const Type& type, const FunctionDecl& function, Inspection& inspection)
{
    if (!firstSpecifier(function.markup,
                        {"BlueprintCallable", "BlueprintPure", "BlueprintImplementableEvent", "BlueprintNativeEvent"}))
        return;
    std::vector<TypeSpelling> spellings{function.returnType};
    std::ranges::transform(function.parameters, std::back_inserter(spellings), &Parameter::type);
    for (const TypeSpelling spelling : spellings) {
        const ValueType value = parsePropertyType(spelling).value;
        if (Message missing = describeMissingNumber(function.name, value, inspection.version()); !missing.empty()) {
            inspection.report(type, function, std::move(missing), blueprintRuleSeverity(inspection.version()));
            return;
        }
    }
}

void findBlueprintUnsupportedType(const Type& type, Inspection& inspection)
{
    for (const Property& property : type.properties)
        inspectProperty(property, inspection);
    for (const FunctionDecl& function : type.decl->functions)
        inspectFunction(type, function, inspection);
}

} // namespace

Check blueprintUnsupportedType()
{
    return {Phrase("blueprint-unsupported-type",
                   "A Blueprint-visible property or function with a type that Blueprints lack"),
            Severity::Error, findBlueprintUnsupportedType, Reach::Headers};
}

} // namespace propscope::checks
