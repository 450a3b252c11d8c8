#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findInvalidContainer(const Property& property, Inspection& inspection)
{
    const PropertyType& type = property.type;
    if (type.container == Container::None || type.container == Container::Optional)
        return;
    const auto isContainer = [](const ValueType& value) {
        return value.name == "TArray" || value.name == "TMap" || value.name == "TSet";
    };
    const ValueKind key = type.container == Container::Set ? type.value.kind : type.key.kind;
    if (isContainer(type.value) || isContainer(type.key))
        inspection.report(property,
                          {Phrase("invalid-container", "%1 has a container directly inside another, which "
                                                       "UnrealHeaderTool rejects. Wrap the inner one in a USTRUCT."),
                           property.name()});
    else if (key == ValueKind::LocalisedText || key == ValueKind::Interface)
        inspection.report(
            property,
            {Phrase("invalid-container", "The key of %1 is an FText or an interface, which UnrealHeaderTool "
                                         "rejects. Use an FName, an FString or an object pointer."),
             property.name()},
            newToolRuleSeverity(inspection.version()));
    else if (hasCustomAllocator(property))
        inspection.report(property,
                          {Phrase("invalid-container", "%1 has an allocator or key functions of its own, which "
                                                       "UnrealHeaderTool rejects. Remove that template argument."),
                           property.name()});
    else if (type.container == Container::Array && type.value.kind == ValueKind::Struct &&
             type.value.target == property.owner)
        inspection.report(property,
                          {Phrase("invalid-container", "%1 holds an array of itself, which UnrealHeaderTool rejects. "
                                                       "Hold indices or UObjects, or remove the UPROPERTY."),
                           property.owner->name()});
}

} // namespace

Check invalidContainer()
{
    return {Phrase("invalid-container", "A container that UnrealHeaderTool rejects"), Severity::Error,
            findInvalidContainer, Reach::Headers};
}

} // namespace propscope::checks
