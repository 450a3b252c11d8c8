#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findMissingCategory(const Property& property, Inspection& inspection)
{
    const Markup& markup = property.decl->markup;
    if (property.owner->file->plugin.empty() ||
        !property.flags.hasAny({PropertyFlag::Edit, PropertyFlag::BlueprintVisible}) ||
        markup.specifierOrMeta("Category") || isPin(property))
        return;
    inspection.report(
        property, {Phrase("missing-category", "%1 is exposed but has no Category, so the build fails once the plugin "
                                              "is packaged or installed in the engine. Add Category=\"...\"."),
                   property.name()});
}

} // namespace

Check missingCategory()
{
    return {Phrase("missing-category", "An exposed property of a plugin without a Category"), Severity::Warning,
            findMissingCategory, Reach::Headers};
}

} // namespace propscope::checks
