#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

void findDelegateSpecifier(const Property& property, Inspection& inspection)
{
    const ValueType& value = property.type.value;
    const bool mayBeMulticast = value.kind == ValueKind::MulticastDelegate || !isKindCertain(value) ||
                                (value.kind == ValueKind::Delegate && !isHeaderType(value.target));
    if (mayBeMulticast)
        return;
    if (const Entry* specifier = firstSpecifier(property.decl->markup,
                                                {"BlueprintAssignable", "BlueprintCallable", "BlueprintAuthorityOnly"}))
        inspection.report(property,
                          {Phrase("delegate-specifier",
                                  "UnrealHeaderTool allows %1 only on a dynamic multicast delegate, and %2 is of type "
                                  "%3. Remove it, or declare the type with DECLARE_DYNAMIC_MULTICAST_DELEGATE."),
                           specifier->key, property.name(), property.typeName});
}

} // namespace

Check delegateSpecifier()
{
    return {Phrase("delegate-specifier", "A delegate specifier on something else"), Severity::Error,
            findDelegateSpecifier, Reach::Headers};
}

} // namespace propscope::checks
