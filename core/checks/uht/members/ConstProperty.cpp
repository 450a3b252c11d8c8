#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findConstProperty(const Property& property, Inspection& inspection)
{
    const ValueType& value = property.type.value;
    if (property.decl->type.starts_with("const ") && value.wrapper == Wrapper::None && isKindCertain(value))
        inspection.report(
            property, {Phrase("const-property", "%1 is const, which UnrealHeaderTool rejects. Remove const; "
                                                "VisibleAnywhere and BlueprintReadOnly keep others from changing it."),
                       property.name()});
}

} // namespace

Check constProperty()
{
    return {Phrase("const-property", "A const property"), Severity::Error, findConstProperty, Reach::Headers};
}

} // namespace propscope::checks
