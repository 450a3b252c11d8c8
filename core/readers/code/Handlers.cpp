#include "core/model/facts/Handlers.h"

#include "core/readers/code/Scanners.h"

namespace propscope::code {
namespace {

/// `BindUFunction(this, "OnHit")`, also with the name in FName(), TEXT() or GET_FUNCTION_NAME_CHECKED().
void readHandlerName(const Token* call, Text scope, FactSink& sink)
{
    Range arguments = Range::inside(call + 1);
    if (cpp::takeArgument(arguments).source() != "this")
        return;
    const Token* name = arguments.first;
    while (name < arguments.last && (name->is("FName") || name->is("TEXT")) && name[1].is('('))
        name += 2;
    Text method;
    if (name->is("GET_FUNCTION_NAME_CHECKED") && arguments.last - name > 4 && name[3].is(',')) {
        method = name[4].text();
    } else if (name->is(Kind::String) && (name[1].is(')') || name[1].is(','))) {
        Text literal = name->text();
        takeUntil(literal, '"');
        method = takeUntil(literal, '"');
    }
    if (!method.empty())
        sink.add(*call, fact::DynamicHandler{.macro = call->text(), .className = scope, .method = method});
}

} // namespace

void scanDynamicHandlers(const Function& function, FactSink& sink)
{
    if (!function.names.has(Kind::HandlerBinding))
        return;
    for (const Token* at = function.body.first; at < function.body.last; ++at) {
        if (!at->is(Kind::HandlerBinding) || !at[1].is('('))
            continue;
        if (at->text().ends_with("UFunction")) {
            readHandlerName(at, function.scope, sink);
            continue;
        }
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
