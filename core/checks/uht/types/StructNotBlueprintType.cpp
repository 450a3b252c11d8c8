#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findStructNotBlueprintType(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Struct || !lacksBlueprintType(type))
        return;
    for (const Property& member : type.properties) {
        if (!member.flags.has(PropertyFlag::BlueprintVisible))
            continue;
        const Finding finding =
            inspection.report(member,
                              {Phrase("struct-not-blueprint-type",
                                      "%1 is visible to Blueprints but its struct is not, so UnrealHeaderTool rejects "
                                      "it. Declare %2 with USTRUCT(BlueprintType)."),
                               member.name(), type.name()},
                              blueprintRuleSeverity(inspection.version()));
        offerBlueprintType(finding, type);
    }
}

} // namespace

Check structNotBlueprintType()
{
    return {Phrase("struct-not-blueprint-type", "A Blueprint-visible member of a struct without BlueprintType"),
            Severity::Error, findStructNotBlueprintType, Reach::Headers};
}

} // namespace propscope::checks
