#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findPropertyUnderWithEditor(const Property& property, Inspection& inspection)
{
    const MemberTraits traits = property.decl->traits;
    if (traits.has(MemberTrait::WithEditor) && !traits.has(MemberTrait::EditorOnlyData) &&
        property.owner->file->moduleKind == ModuleKind::Runtime)
        inspection.report(
            property,
            {Phrase("property-under-with-editor", "%1 is under #if WITH_EDITOR in a runtime module, which "
                                                  "UnrealHeaderTool rejects. Use #if WITH_EDITORONLY_DATA."),
             property.name()},
            newToolRuleSeverity(inspection.version()));
}

} // namespace

Check propertyUnderWithEditor()
{
    return {Phrase("property-under-with-editor", "A UPROPERTY under WITH_EDITOR"), Severity::Error,
            findPropertyUnderWithEditor, Reach::Headers};
}

} // namespace propscope::checks
