#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findInvalidStaticArray(const Property& property, Inspection& inspection)
{
    const Container container = property.type.container;
    const bool isBool = container == Container::None && property.type.value.kind == ValueKind::Bool;
    if (!property.decl->arraySize.empty() &&
        (isBool || (container != Container::None && container != Container::Optional)))
        inspection.report(property,
                          {Phrase("invalid-static-array", "%1 is a static array of %2, which UnrealHeaderTool rejects. "
                                                          "Wrap the element in a USTRUCT, or use a TArray for bools."),
                           property.name(), property.typeName});
}

} // namespace

Check invalidStaticArray()
{
    return {Phrase("invalid-static-array", "A static array of bools or containers"), Severity::Error,
            findInvalidStaticArray, Reach::Headers};
}

} // namespace propscope::checks
