#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

bool isIntegerThatBlueprintsLack(ValueKind kind)
{
    return kind == ValueKind::Int8 || kind == ValueKind::Int16 || kind == ValueKind::UInt16 ||
           kind == ValueKind::UInt32 || kind == ValueKind::UInt64;
}

void findBlueprintUnsupportedType(const Property& property, Inspection& inspection)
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
        if (isIntegerThatBlueprintsLack(value.kind))
            inspection.report(property,
                              {Phrase("blueprint-unsupported-type",
                                      "%1 is visible to Blueprints, which have no %2, so UnrealHeaderTool rejects it. "
                                      "Use uint8, int32 or int64, or hide it from Blueprints."),
                               property.name(), value.name},
                              severity);
        else if (value.kind == ValueKind::Struct && value.target && lacksBlueprintType(*value.target))
            inspection.report(
                property,
                {Phrase("blueprint-unsupported-type", "%1 is visible to Blueprints but %2 is not, so UnrealHeaderTool "
                                                      "rejects it. Declare %2 with USTRUCT(BlueprintType)."),
                 property.name(), value.name},
                severity);
    }
}

} // namespace

Check blueprintUnsupportedType()
{
    return {Phrase("blueprint-unsupported-type", "A Blueprint-visible property of a type that Blueprints lack"),
            Severity::Error, findBlueprintUnsupportedType, Reach::Headers};
}

} // namespace propscope::checks
