#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findEnumNeedsByte(const Property& property, Inspection& inspection)
{
    for (const ValueType& value : valuesOf(property.type)) {
        // Whether an underlying type lifts the rule in some versions is not known.
        if (value.kind == ValueKind::Enum && value.wrapper == Wrapper::None && isHeaderType(value.target) &&
            value.target->traits.has(TypeTrait::OldStyleEnum) && value.target->decl->parent.empty())
            inspection.report(property,
                              {Phrase("enum-needs-byte", "%1 is no enum class, so UnrealHeaderTool rejects it as the "
                                                         "type of %2. Use TEnumAsByte<%1>, or make it an enum class."),
                               value.name, property.name()});
    }
}

} // namespace

Check enumNeedsByte()
{
    return {Phrase("enum-needs-byte", "An old-style enum without TEnumAsByte"), Severity::Error, findEnumNeedsByte,
            Reach::Headers};
}

} // namespace propscope::checks
