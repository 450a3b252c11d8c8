#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

bool isDeprecatedClass(Text name)
{
    return name.starts_with("UDEPRECATED_") || name.starts_with("ADEPRECATED_");
}

void findDeprecatedMisuse(const Property& property, Inspection& inspection)
{
    if (property.flags.has(PropertyFlag::Deprecated))
        return;
    const ValueType& value = property.type.value;
    if (property.name().contains("_DEPRECATED"))
        inspection.report(
            property,
            {Phrase("deprecated-misuse", "UnrealHeaderTool allows _DEPRECATED only at the end of a name. Rename %1."),
             property.name()});
    else if (value.isHardObject() && isDeprecatedClass(value.name) && property.owner->kind() == TypeKind::Class &&
             !isDeprecatedClass(property.owner->name()))
        inspection.report(property,
                          {Phrase("deprecated-misuse", "%1 refers to the deprecated class %2, which UnrealHeaderTool "
                                                       "rejects. Rename it to %1_DEPRECATED, or change its type."),
                           property.name(), value.name});
}

} // namespace

Check deprecatedMisuse()
{
    return {Phrase("deprecated-misuse", "A misplaced _DEPRECATED, or a use of a deprecated class"), Severity::Error,
            findDeprecatedMisuse, Reach::Headers};
}

} // namespace propscope::checks
