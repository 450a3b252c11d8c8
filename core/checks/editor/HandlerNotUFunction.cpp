#include "core/checks/Registry.h"
#include "core/model/facts/Handlers.h"

#include <set>

namespace propscope::checks {
namespace {

/// Only a first declaration counts: an override is called through its parent's UFUNCTION, if there is one.
std::pair<const Type*, const MethodName*> firstDeclarationOf(const Type* type, Text name)
{
    for (; type && isReadByHeaderTool(*type); type = type->parent) {
        const auto method = std::ranges::find(type->decl->methodNames, name, &MethodName::name);
        if (method != type->decl->methodNames.end())
            return {type, &*method};
    }
    return {};
}

void findHandlerNotUFunction(Inspection& inspection)
{
    std::set<const MethodName*> reported;
    for (const auto& binding : inspection.project().facts<fact::DynamicHandler>()) {
        const Type* type = inspection.project().findType(binding->className, binding.file);
        const auto [owner, method] = firstDeclarationOf(type, binding->method);
        if (!method || owner->kind() != TypeKind::Class || isDamaged(*owner->file) ||
            inspection.overlay().findFunction(*type, method->name).presence == Presence::Found ||
            !reported.insert(method).second)
            continue;
        const std::string name = concat(owner->name(), "::", method->name);
        const bool isImplementation = method->name.ends_with("_Implementation");
        const Phrase phrase =
            isImplementation
                ? Phrase("handler-not-ufunction", "%1 is bound with %2 but is not a UFUNCTION, so it never "
                                                  "runs. Bind the function without _Implementation.")
                : Phrase("handler-not-ufunction", "%1 is bound with %2 but is not a UFUNCTION, so it never "
                                                  "runs. Put UFUNCTION() before it.");
        const Finding finding = inspection.report({owner->file, method->line}, name, {phrase, name, binding->macro})
                                    .related(binding.location(), Phrase("bound-here", "It is bound here."));
        if (!isImplementation)
            finding.fix({Phrase("fix", "Make %1 a UFUNCTION."), method->name},
                        {{Edit::Kind::ReflectMethod, std::string(method->name), nullptr, owner}});
    }
}

} // namespace

Check handlerNotUFunction()
{
    return {Phrase("handler-not-ufunction", "A dynamic delegate's handler that is no UFUNCTION"), Severity::Warning,
            findHandlerNotUFunction};
}

} // namespace propscope::checks
