#include "core/checks/Registry.h"

namespace propscope::checks {
namespace {

void findObjectPtrParameter(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Class && type.kind() != TypeKind::Interface)
        return;
    const auto isObjectPtr = [](TypeSpelling spelling) { return spelling.starts_with("TObjectPtr<"); };
    for (const FunctionDecl& function : type.decl->functions) {
        if (isObjectPtr(function.returnType) || std::ranges::any_of(function.parameters, isObjectPtr, &Parameter::type))
            inspection.report(
                type, function,
                {Phrase("object-ptr-parameter", "%1 takes or returns a TObjectPtr, which UnrealHeaderTool rejects in a "
                                                "UFUNCTION. Use a raw pointer."),
                 function.name});
    }
}

} // namespace

Check objectPtrParameter()
{
    return {Phrase("object-ptr-parameter", "TObjectPtr in the signature of a UFUNCTION"), Severity::Error,
            findObjectPtrParameter, Reach::Headers};
}

} // namespace propscope::checks
