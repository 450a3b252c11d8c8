#include "core/checks/Registry.h"
#include "core/model/facts/Handlers.h"

#include <map>
#include <set>

namespace propscope::checks {
namespace {

class MethodDeclarations {
public:
    /// Only a first declaration counts: an override is called through its parent's UFUNCTION, if there is one.
    std::pair<const Type*, const MethodName*> first(const Type* type, Text name)
    {
        for (; type && isReadByHeaderTool(*type); type = type->parent) {
            const auto [entry, isNew] = m_methods.try_emplace(type);
            for (const MethodName& method : isNew ? type->decl->methodNames : std::span<const MethodName>())
                entry->second.emplace(method.name, &method);
            if (const auto found = entry->second.find(name); found != entry->second.end())
                return {type, found->second};
        }
        return {};
    }

private:
    std::map<const Type*, std::map<Text, const MethodName*>> m_methods;
};

void findHandlerNotUFunction(Inspection& inspection)
{
    MethodDeclarations declarations;
    std::set<const MethodName*> reported;
    for (const auto& binding : inspection.project().facts<fact::DynamicHandler>()) {
        const Type* type = inspection.project().findType(binding->className, binding.file);
        const auto [owner, method] = declarations.first(type, binding->method);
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
