#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

bool isValueType(const ValueType& pointee)
{
    if (pointee.target)
        return pointee.target->kind() != TypeKind::Class;
    const PropertyType type = parsePropertyType(pointee.name);
    return pointee.name == "void" || pointee.name == "char" || type.container != Container::None ||
           isKindCertain(type.value);
}

void findInvalidPointer(const Property& property, Inspection& inspection)
{
    for (const ValueType& value : valuesOf(property.type)) {
        if (value.wrapper != Wrapper::RawPointer && value.wrapper != Wrapper::ObjectPtr)
            continue;
        if (value.target && value.target->kind() == TypeKind::Interface)
            inspection.report(
                property,
                {Phrase("invalid-pointer",
                        "%1 points to the interface %2, which UnrealHeaderTool rejects. Use TScriptInterface<%2>."),
                 property.name(), value.name},
                newToolRuleSeverity(inspection.version()));
        else if (isValueType(value))
            inspection.report(property,
                              {Phrase("invalid-pointer", "%1 points to %2, and UnrealHeaderTool allows pointers only "
                                                         "to UObjects. Hold it by value, or remove the UPROPERTY."),
                               property.name(), value.name});
    }
}

} // namespace

Check invalidPointer()
{
    return {Phrase("invalid-pointer", "A pointer to something that is no UObject"), Severity::Error, findInvalidPointer,
            Reach::Headers};
}

} // namespace propscope::checks
