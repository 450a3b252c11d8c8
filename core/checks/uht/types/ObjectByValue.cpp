#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findObjectByValue(const Property& property, Inspection& inspection)
{
    for (const ValueType& value : valuesOf(property.type)) {
        if (value.wrapper == Wrapper::None && value.kind == ValueKind::Unsupported && value.target &&
            value.target->kind() == TypeKind::Class)
            inspection.report(
                property, {Phrase("object-by-value",
                                  "%1 holds the class %2 by value, which UnrealHeaderTool rejects. Make it a pointer."),
                           property.name(), value.name});
    }
}

} // namespace

Check objectByValue()
{
    return {Phrase("object-by-value", "A UObject held by value"), Severity::Error, findObjectByValue, Reach::Headers};
}

} // namespace propscope::checks
