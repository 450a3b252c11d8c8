#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findInstancedNonObject(const Property& property, Inspection& inspection)
{
    const auto mayBeObject = [](const ValueType& value) {
        return value.kind == ValueKind::Object || value.kind == ValueKind::Interface || !isKindCertain(value);
    };
    const PropertyType& type = property.type;
    if (!property.decl->markup.specifier("Instanced") || mayBeObject(type.value) ||
        (type.container == Container::Map && mayBeObject(type.key)))
        return;
    inspection.report(property,
                      {Phrase("instanced-non-object", "UnrealHeaderTool allows Instanced only on object pointers and "
                                                      "containers of them, and %1 is of type %2. Remove Instanced."),
                       property.name(), property.typeName});
}

} // namespace

Check instancedNonObject()
{
    return {Phrase("instanced-non-object", "Instanced on something that is no object"), Severity::Error,
            findInstancedNonObject, Reach::Headers};
}

} // namespace propscope::checks
