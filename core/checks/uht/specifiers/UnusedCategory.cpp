#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findUnusedCategory(const Property& property, Inspection& inspection)
{
    constexpr PropertyFlags exposing{PropertyFlag::Edit, PropertyFlag::BlueprintVisible,
                                     PropertyFlag::BlueprintAssignable, PropertyFlag::BlueprintCallable};
    const Entry* category =
        property.flags.hasAny(exposing) ? nullptr : property.decl->markup.specifierOrMeta("Category");
    if (category && !category->value.empty() && hasOnlyKnownSpecifiers(property))
        inspection.report(
            property,
            {Phrase("unused-category",
                    "%1 has a Category but is shown neither in the editor nor to Blueprints, and UnrealHeaderTool "
                    "warns of that. Add a specifier such as EditAnywhere, or remove the Category."),
             property.name()});
}

} // namespace

Check unusedCategory()
{
    return {Phrase("unused-category", "A Category on a property that is not exposed"), Severity::Warning,
            findUnusedCategory, Reach::Headers};
}

} // namespace propscope::checks
