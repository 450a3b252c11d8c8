#include "core/readers/code/EventBinding.h"

namespace propscope::code {
namespace {

Text constantResult(Range body)
{
    const bool onlyReturns = body.size() == 3 && body.first->is("return");
    return onlyReturns && (body.first[1].is("true") || body.first[1].is("false")) ? body.first[1].text() : Text();
}

/// The function that the parenthesis belongs to, as in `Cast<UFoo>(`. Empty for `if (` and plain grouping.
Text calledName(const Token* parenthesis)
{
    const Token* name = parenthesis[-1].is('>') && parenthesis[-3].is('<') ? parenthesis - 4 : parenthesis - 1;
    return name->isName() && !name->is("if") && !name->is("return") && !name->is("while") ? name->text() : Text();
}

void scanClassMentions(Range code, FactSink& sink)
{
    // The innermost is where a value goes: the variable before `=`, or the function whose arguments are open.
    std::vector<Text> receivers(1);
    for (const Token* at = code.first; at < code.last; ++at) {
        if (at->is('(')) {
            receivers.push_back(calledName(at));
        } else if (at->is(')') && receivers.size() > 1) {
            receivers.pop_back();
        } else if (at->is(';')) {
            receivers.back() = {};
        } else if (at->isName() && at[1].is('=')) {
            receivers.back() = at->text();
        } else if (at->isName() && at[1].is(Kind::Scope) && at[2].is("StaticClass")) {
            sink.add(FactKind::ClassMention, *at, at->text(), receivers.back());
        } else if (at->isName() && at[-1].is('<') && at[1].is('>') && at[2].is('(') && at[-2].isName() &&
                   (at->text().starts_with('U') || at->text().starts_with('A'))) {
            sink.add(FactKind::ClassMention, *at, at->text(), at[-2].text());
        }
    }
}

/// What `&Compiler`, `Compiler.Get()`, `this` or `new FCompiler()` names.
const Token* registeredName(Range argument)
{
    const Token* name = nullptr;
    for (const Token* at = argument.first; at < argument.last; ++at) {
        if (at->isName() && at[-1].is("new") && !at[1].is(Kind::Scope))
            return at;
        if (at->isName() && (!at[1].is('(') || !name))
            name = at;
    }
    return name;
}

/// `dot` follows the list of compilers.
void readAddition(const Token* dot, FactSink& sink)
{
    const Text method = dot[1].text();
    const bool adds = method.starts_with("Add") || method == "Insert" || method == "Emplace" || method == "Push";
    if (!dot->is('.') || !adds || !dot[2].is('('))
        return;
    Range arguments = Range::inside(dot + 2);
    if (const Token* name = registeredName(cpp::takeArgument(arguments)))
        sink.add(FactKind::CompilerRegistration, *dot, name->text());
}

/// UDynamicBlueprintBinding has methods of the same names, and those exist in a game build.
bool callsGeneratedClass(const Token* name, std::size_t argumentCount, Text scope)
{
    if (name->is("UnbindDynamicDelegates"))
        return argumentCount != 1;
    const bool hasReceiver = isQualified(name) && !name[-2].is("Super");
    return !(hasReceiver ? name[-2].text() : scope).contains("Binding");
}

} // namespace

void scanBlueprintHooks(const Function& function, FactSink& sink)
{
    if (function.name->is("AllowsDynamicBinding"))
        sink.add(FactKind::BindingOverride, *function.name, {}, constantResult(function.body));
    if (function.name->is("GetBlueprintTypesForClass") || function.scope.contains("Factory")) {
        scanClassMentions(function.initialisers, sink);
        scanClassMentions(function.body, sink);
    }
}

void scanCompilerVariables(Range tokens, FactSink& sink)
{
    for (const Token* type = tokens.first; type < tokens.last; ++type) {
        if (!type->isName() || !type->text().contains("Compiler"))
            continue;
        const Token* name = type + 1;
        if (name->is(',') && name[1].is("ESPMode") && name[2].is(Kind::Scope) && name[3].isName())
            name += 4;
        while (name->is('>') || name->is('*') || name->is('&'))
            ++name;
        if (name->isName() && (name[1].is(';') || name[1].is('=') || name[1].is('{')) && !name->is("final"))
            sink.add(FactKind::CompilerVariable, *name, name->text(), type->text());
    }
}

void scanCompilerRegistrations(Range body, FactSink& sink)
{
    Text assigned;
    Text alias;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (at->is(';')) {
            assigned = {};
        } else if (at->isName() && at[1].is('=')) {
            assigned = at->text();
        } else if (at->is(Kind::GetCompilers) && at[1].is('(') && at[2].is(')')) {
            alias = at[3].is(';') ? assigned : alias;
            readAddition(at + 3, sink);
        } else if (at->is(alias)) {
            readAddition(at + 1, sink);
        }
    }
}

void scanBindingCall(const Token* name, Text scope, FactSink& sink)
{
    const bool isDeclared = name[-1].isWord() && !name[-1].is("else") && !name[-1].is("return");
    if (!name[1].is('(') || isDeclared)
        return;
    Range last;
    std::size_t count = 0;
    for (Range arguments = Range::inside(name + 1); !arguments.empty(); ++count)
        last = cpp::takeArgument(arguments);
    if (name->is(Kind::BindDelegates))
        sink.add(FactKind::BindCall, *name, sink.shortText(last));
    else if (callsGeneratedClass(name, count, scope))
        sink.add(FactKind::UnbindCall, *name, name->text());
}

} // namespace propscope::code
