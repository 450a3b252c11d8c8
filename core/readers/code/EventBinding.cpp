#include "core/readers/code/EventBinding.h"
#include "core/model/facts/Binding.h"
#include "core/readers/code/Scanners.h"

#include <map>

namespace propscope::code {
namespace {

constexpr std::ptrdiff_t kLongestCreation = 16;

fact::BindingOverride::Result constantResult(Range body)
{
    using enum fact::BindingOverride::Result;
    if (body.size() < 3 || !body.first->is("return") || body.first[1].next() != &body.back())
        return Unread;
    const Range value = body.first[1].is('(') ? Range::inside(body.first + 1) : Range{body.first + 1, body.first + 2};
    return value.source() == "true" ? True : value.source() == "false" ? False : Unread;
}

/// The function that the parenthesis belongs to, as in `Cast<UFoo>(`. Empty for `if (` and plain grouping.
Text calledName(const Token* parenthesis)
{
    const Token* name = parenthesis[-1].is('>') && parenthesis[-3].is('<') ? parenthesis - 4 : parenthesis - 1;
    return name->isName() && !name->is("if") && !name->is("return") && !name->is("while") ? name->text() : Text();
}

/// `if (Parent->IsChildOf<UOther>()) return false;` names a class only to turn it away.
bool isRefusal(const Token* keyword)
{
    if (!keyword->is("if") || !keyword[1].is('(') || !keyword[1].isClosed())
        return false;
    const Token* action = keyword[1].next();
    action += action->is('{') ? 1 : 0;
    const auto negates = [](const Token& token) { return token.is('!') || token.is("false"); };
    return action->is("return") && action[1].is("false") && std::ranges::none_of(Range::inside(keyword + 1), negates);
}

bool makesBlueprints(const Function& function)
{
    return function.name->is("GetBlueprintTypesForClass") || function.scope.contains("Factory") ||
           function.names.has(Kind::FactoryName);
}

/// The type in `new FCompiler` or `MakeShared<FCompiler>`, if the statement at `at` makes one.
const Token* createdType(const Token* at, const Token* last)
{
    for (; at < last && !at->is(';'); ++at) {
        if (at->isName() && (at[-1].is("new") || (at[-1].is('<') && at[-2].text().starts_with("Make"))))
            return at;
    }
    return nullptr;
}

void scanClassMentions(Range code, FactSink& sink)
{
    // The innermost is where a value goes: the variable before `=`, or the function whose arguments are open.
    std::vector<Text> receivers(1);
    for (const Token* at = code.first; at < code.last; ++at) {
        if (isRefusal(at)) {
            at = at[1].partner();
        } else if (at->is('(')) {
            receivers.push_back(calledName(at));
        } else if (at->is(')') && receivers.size() > 1) {
            receivers.pop_back();
        } else if (at->is(';')) {
            receivers.back() = {};
        } else if (at->isName() && at[1].is('=')) {
            receivers.back() = at->text();
        } else if (at->isName() && at[1].is(Kind::Scope) && at[2].is("StaticClass")) {
            sink.add(*at, fact::ClassMention{.className = at->text(), .receiver = receivers.back()});
        } else if (at->isName() && at[-1].is('<') && at[1].is('>') && at[2].is('(') && at[-2].isName() &&
                   (at->text().starts_with('U') || at->text().starts_with('A'))) {
            sink.add(*at, fact::ClassMention{.className = at->text(), .receiver = at[-2].text()});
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

/// Variables of the function, each with the type that was last made for it.
using Creations = std::map<Text, Text>;

/// `dot` follows the list of compilers.
void readAddition(const Token* dot, const Creations& creations, FactSink& sink)
{
    const Text method = dot[1].text();
    const bool adds = method.starts_with("Add") || method == "Insert" || method == "Emplace" || method == "Push";
    if (!dot->is('.') || !adds || !dot[2].is('('))
        return;
    Range arguments = Range::inside(dot + 2);
    if (const Token* name = registeredName(cpp::takeArgument(arguments))) {
        const auto created = creations.find(name->text());
        sink.add(*dot,
                 fact::CompilerRegistration{.added = created == creations.end() ? name->text() : created->second});
    }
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
        sink.add(*function.name, fact::BindingOverride{.result = constantResult(function.body)});
    if (makesBlueprints(function)) {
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
            sink.add(*name, fact::CompilerVariable{.name = name->text(), .type = type->text()});
    }
}

void scanCompilerRegistrations(Range body, FactSink& sink)
{
    Text assigned;
    Text alias;
    Creations creations;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (at->is(';')) {
            assigned = {};
        } else if (at->isName() && at[1].is('=')) {
            assigned = at->text();
            if (const Token* type = createdType(at, at + std::min(kLongestCreation, body.last - at)))
                creations[assigned] = type->text();
        } else if (at->is(Kind::GetCompilers) && at[1].is('(') && at[2].is(')')) {
            alias = at[3].is(';') ? assigned : alias;
            readAddition(at + 3, creations, sink);
        } else if (at->is(alias)) {
            readAddition(at + 1, creations, sink);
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
        sink.add(*name, fact::BindCall{.lastArgument = sink.shortText(last)});
    else if (callsGeneratedClass(name, count, scope))
        sink.add(*name, fact::UnbindCall{.called = name->text()});
}

} // namespace propscope::code
