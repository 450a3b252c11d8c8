#include "core/checks/Registry.h"
#include "core/checks/uht/members/NamedFunction.h"

namespace propscope::checks {
namespace {

void findRepNotifyFunction(const Property& property, Inspection& inspection)
{
    const Entry* notify =
        property.flags.has(PropertyFlag::RepNotify) ? property.decl->markup.specifier("ReplicatedUsing") : nullptr;
    const FunctionDecl* function = notify ? requireFunction(property, *notify, inspection).function : nullptr;
    if (function && !function->returnType.empty())
        inspection.report(property,
                          {Phrase("rep-notify-function", "%1, which ReplicatedUsing names, returns a value, so "
                                                         "UnrealHeaderTool rejects it. Make it return void."),
                           function->name});
}

} // namespace

Check repNotifyFunction()
{
    return {Phrase("rep-notify-function", "A missing or unfit ReplicatedUsing function"), Severity::Error,
            findRepNotifyFunction, Reach::Headers};
}

} // namespace propscope::checks
