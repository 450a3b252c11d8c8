#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findConfigObject(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Config) || property.type.container != Container::None)
        return;
    const ValueType& value = property.type.value;
    // A class that was not found may derive from UClass, which is allowed.
    const bool isPointer = (value.isHardObject() || value.wrapper == Wrapper::WeakPtr) && value.target &&
                           !value.target->brokenAncestor() && !value.target->ancestorNamed("UClass");
    if (isPointer)
        inspection.report(
            property,
            {Phrase("config-object",
                    "%1 has Config, which UnrealHeaderTool rejects on an object pointer. Use TSoftObjectPtr<%2>."),
             property.name(), value.name});
}

} // namespace

Check configObject()
{
    return {Phrase("config-object", "Config on an object pointer"), Severity::Error, findConfigObject, Reach::Headers};
}

} // namespace propscope::checks
