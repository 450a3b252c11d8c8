#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findDeprecatedExposed(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Deprecated))
        return;
    const bool isVisible =
        property.flags.has(PropertyFlag::BlueprintVisible) && !property.decl->markup.specifier("BlueprintGetter");
    if (property.flags.has(PropertyFlag::Edit) || isVisible)
        inspection.report(property,
                          {Phrase("deprecated-exposed",
                                  "%1 is deprecated and never saved, yet exposed, and UnrealHeaderTool warns of that. "
                                  "Remove its edit and Blueprint specifiers, or give it Blueprint accessors."),
                           property.name()});
}

} // namespace

Check deprecatedExposed()
{
    return {Phrase("deprecated-exposed", "A deprecated property that is still exposed"), Severity::Warning,
            findDeprecatedExposed, Reach::Headers};
}

} // namespace propscope::checks
