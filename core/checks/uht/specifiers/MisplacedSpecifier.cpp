#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findMisplacedSpecifier(const Property& property, Inspection& inspection)
{
    const Markup& markup = property.decl->markup;
    if (property.owner->kind() != TypeKind::Struct) {
        if (property.flags.has(PropertyFlag::RepSkip))
            inspection.report(property, {Phrase("misplaced-specifier",
                                                "UnrealHeaderTool allows NotReplicated only on a struct member. Remove "
                                                "it: without Replicated, %1 is not replicated anyway."),
                                         property.name()});
    } else if (const Entry* replicated = firstSpecifier(markup, {"Replicated", "ReplicatedUsing"})) {
        inspection.report(
            property, {Phrase("misplaced-specifier", "UnrealHeaderTool rejects %1 on a struct member. Put it on the "
                                                     "property that holds %2, whose members then all replicate."),
                       replicated->key, property.owner->name()});
    } else if (const Entry* classOnly =
                   firstSpecifier(markup, {"DuplicateTransient", "TextExportTransient", "NonPIEDuplicateTransient",
                                           "BlueprintGetter", "BlueprintSetter"})) {
        inspection.report(
            property,
            {Phrase(
                 "misplaced-specifier",
                 "UnrealHeaderTool rejects %1 on a struct member. Remove it, or put it on the property that holds %2."),
             classOnly->key, property.owner->name()});
    }
}

} // namespace

Check misplacedSpecifier()
{
    return {Phrase("misplaced-specifier", "A class specifier in a struct, or the reverse"), Severity::Error,
            findMisplacedSpecifier, Reach::Headers};
}

} // namespace propscope::checks
