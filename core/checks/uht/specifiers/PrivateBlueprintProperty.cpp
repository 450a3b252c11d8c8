#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findPrivateBlueprintProperty(const Property& property, Inspection& inspection)
{
    if (property.decl->access != Access::Private)
        return;
    const Markup& markup = property.decl->markup;
    const Entry* exposing = firstSpecifier(markup, {"BlueprintReadOnly", "BlueprintReadWrite"});
    const Entry* allowed = markup.meta("AllowPrivateAccess");
    if (exposing && (!allowed || equalsIgnoringCase(allowed->value, "false")))
        inspection
            .report(property, {Phrase("private-blueprint-property",
                                      "%1 is private and has %2, which UnrealHeaderTool rejects. Make it "
                                      "protected, or add meta=(AllowPrivateAccess=true)."),
                               property.name(), exposing->key})
            .fix({Phrase("fix", "Allow private access to %1."), property.name()},
                 {{Edit::Kind::AddMetadata, "AllowPrivateAccess", &property, nullptr, "true"}});
}

} // namespace

Check privateBlueprintProperty()
{
    return {Phrase("private-blueprint-property", "A private property exposed to Blueprints"), Severity::Error,
            findPrivateBlueprintProperty, Reach::Headers};
}

} // namespace propscope::checks
