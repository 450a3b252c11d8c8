#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findEditorOnlyBlueprintMember(const Property& property, Inspection& inspection)
{
    if (property.owner->kind() != TypeKind::Struct || !property.flags.has(PropertyFlag::EditorOnly))
        return;
    if (const Entry* exposing = firstSpecifier(property.decl->markup, {"BlueprintReadOnly", "BlueprintReadWrite"}))
        inspection.report(property,
                          {Phrase("editor-only-blueprint-member",
                                  "%1 is an editor-only struct member with %2, which UnrealHeaderTool "
                                  "rejects. Remove %2, or move it out of WITH_EDITORONLY_DATA."),
                           property.name(), exposing->key},
                          blueprintRuleSeverity(inspection.version()));
}

} // namespace

Check editorOnlyBlueprintMember()
{
    return {Phrase("editor-only-blueprint-member", "An editor-only struct member exposed to Blueprints"),
            Severity::Error, findEditorOnlyBlueprintMember, Reach::Headers};
}

} // namespace propscope::checks
