#include "core/model/facts/Handlers.h"

#include "core/readers/code/Scanners.h"

namespace propscope::code {

void scanDynamicHandlers(const Function& function, FactSink& sink)
{
    for (const Token* at = function.body.first; at < function.body.last; ++at) {
        if (!at[1].is('(') || !(at->is("AddDynamic") || at->is("AddUniqueDynamic") || at->is("BindDynamic")))
            continue;
        Range arguments = Range::inside(at + 1);
        cpp::takeArgument(arguments);
        const Token* handler = arguments.first;
        if (arguments.size() != 4 || !handler->is('&') || !handler[1].isName() || !handler[2].is(Kind::Scope))
            continue;
        sink.add(*at, fact::DynamicHandler{.macro = at->text(),
                                           .className = handler[1].is("ThisClass") ? function.scope : handler[1].text(),
                                           .method = handler[3].text()});
    }
}

} // namespace propscope::code
