#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

bool isObjectPointer(const ValueType& value)
{
    // Only a UObject fits in a TObjectPtr, so its class need not be known.
    return value.wrapper == Wrapper::ObjectPtr ||
           (value.isHardObject() && value.target && value.target->kind() == TypeKind::Class);
}

/// AddReferencedObjects may hand any member to the collector.
bool reportsOwnReferences(const Type& type)
{
    return std::ranges::count(type.decl->plainMethods, Text("AddReferencedObjects"), &FunctionDecl::name) > 0;
}

void findObjectWithoutUProperty(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Class || reportsOwnReferences(type))
        return;
    for (const Property& member : type.plainMembers) {
        if (isObjectPointer(member.type.value) || isObjectPointer(member.type.key))
            inspection.report(member, {Phrase("object-without-uproperty",
                                              "%1 points to a UObject but is not a UPROPERTY, so the garbage collector "
                                              "neither keeps the object nor clears the pointer, and a duplicate or PIE "
                                              "copy loses it. Add UPROPERTY(), or use TWeakObjectPtr."),
                                       member.name()});
    }
}

} // namespace

Check objectWithoutUProperty()
{
    return {Phrase("object-without-uproperty", "An object pointer without UPROPERTY"), Severity::Warning,
            findObjectWithoutUProperty};
}

} // namespace propscope::checks
