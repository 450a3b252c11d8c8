#include "core/checks/Registry.h"
#include "core/checks/uht/Written.h"

namespace propscope::checks {
namespace {

bool isObjectPtr(TypeSpelling spelling)
{
    return spelling.starts_with("TObjectPtr<");
}

/// Some versions let it pass as a key, so sets and the keys of maps are left alone.
bool holdsObjectPtr(TypeSpelling spelling)
{
    if (spelling.starts_with("const "))
        takeUntil(spelling, ' ');
    if (spelling.ends_with('&'))
        spelling.remove_suffix(1);
    const PropertyType type = parsePropertyType(spelling);
    return type.value.wrapper == Wrapper::ObjectPtr && type.container != Container::Set;
}

bool hasInSignature(const FunctionDecl& function, bool (*matches)(TypeSpelling))
{
    return matches(function.returnType) || std::ranges::any_of(function.parameters, matches, &Parameter::type);
}

void findObjectPtrParameter(const Type& type, Inspection& inspection)
{
    if (type.kind() != TypeKind::Class && type.kind() != TypeKind::Interface)
        return;
    for (const FunctionDecl& function : type.decl->functions) {
        if (!hasInSignature(function, [](TypeSpelling spelling) { return spelling.contains("TObjectPtr<"); }))
            continue;
        const bool isBare = hasInSignature(function, isObjectPtr);
        if (isBare || hasInSignature(function, holdsObjectPtr))
            inspection.report(
                {type.file, function.line}, concat(type.name(), "::", function.name),
                {Phrase("object-ptr-parameter", "%1 takes or returns a TObjectPtr, which UnrealHeaderTool rejects in a "
                                                "UFUNCTION. Use a raw pointer."),
                 function.name},
                isBare ? Severity::Error : newToolRuleSeverity(inspection.version()));
    }
}

} // namespace

Check objectPtrParameter()
{
    return {Phrase("object-ptr-parameter", "TObjectPtr in the signature of a UFUNCTION"), Severity::Error,
            findObjectPtrParameter, Reach::Headers};
}

} // namespace propscope::checks
