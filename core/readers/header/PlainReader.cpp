#include "core/readers/header/PlainReader.h"

#include "core/readers/ReadContext.h"
#include "core/readers/header/FunctionReader.h"
#include "core/readers/header/MarkupReader.h"
#include "core/readers/header/VariableReader.h"

namespace propscope::header {
namespace {

void warnOfPlainOwner(const Token& macro, const Token& keyword, Text owner, Output& output)
{
    constexpr Phrase inNamespace = Phrase(
        "property-in-plain-type", "This UPROPERTY has no effect: UnrealHeaderTool does not look inside namespace %1. "
                                  "Move its type out of the namespace.");
    constexpr Phrase inType =
        Phrase("property-in-plain-type",
               "This UPROPERTY has no effect: %1 is not a UCLASS or USTRUCT, so the member is not saved, "
               "edited or seen by the garbage collector. Reflect the type, or remove the macro and hold "
               "any object in a TStrongObjectPtr or TWeakObjectPtr.");
    constexpr Phrase unnamed = Phrase("unnamed-type", "(unnamed)");
    const Phrase phrase = keyword.is(Kind::Namespace) ? inNamespace : inType;
    output.warn(*cpp::declarationAfter(&macro), owner.empty() ? Message(phrase, unnamed) : Message(phrase, owner));
}

/// Skips the body of a plain type or a namespace, as UnrealHeaderTool does, but tells of each UPROPERTY in it.
const Token* skipPlainBody(const Token& keyword, const cpp::TypeHead& head, Output& output)
{
    if (head.end->isClosed())
        return head.end->next();
    const Token* at = head.end + 1;
    for (std::size_t depth = 1; depth > 0; at = at->opens() && at->isClosed() ? at->next() : at + 1) {
        if (at->is(Kind::End) || (at->kind() >= Kind::UEnum && output.list().lacksClosingBrace)) {
            output.recoverFrom(head.end);
            break;
        }
        if (at->is(Kind::UProperty))
            warnOfPlainOwner(*at, keyword, head.name ? head.name->text() : Text(), output);
        else if (at->kind() >= Kind::UEnum)
            output.warn(
                *at, {Phrase("type-in-plain-scope",
                             "This %1 was left out: UnrealHeaderTool does not look inside namespaces and plain types."),
                      at->text()});
        else if (at->is('}'))
            --depth;
        else if (at->is('{') && !at->isClosed() && ++depth > kDeepestNesting)
            output.refuseNesting(*at);
    }
    return at;
}

/// The names after `struct FLining {...}` are members of that type.
const Token* readPlainType(const Token* keyword, const cpp::TypeHead& head, Scope& scope, Output& output)
{
    const Token* after = skipPlainBody(*keyword, head, output);
    if (!scope.keepsMembers() || !head.name || !after->isName() || !after[1].is(';'))
        return after;
    return readPlainMember({head.name, head.name + 1}, after, scope.access, scope.members, output);
}

const Token* skipToSemicolon(const Token* at)
{
    while (!at->is(';') && !cpp::isBoundary(at) && !at->isLeftOpen())
        at = at->next();
    return at;
}

/// A macro with or without arguments that stands for a whole statement. Returns `at` if this is none.
const Token* readMacroStatement(const Token* at, Scope& scope, Output& output)
{
    if (!cpp::looksLikeMacro(*at) || at->is(scope.name))
        return at;

    if (hasArguments(at))
        return scope.keepsMembers() ? readPlainMacro(at, scope.access, scope.members, output) : at[1].next();
    return at[1].line() != at->line() && at->text().contains('_') ? at + 1 : at;
}

/// The token that follows the name of a variable or function, or that shows that neither is declared.
const Token* endOfHead(const Token* at, Text owner)
{
    while (true) {
        if ((at->is(Kind::Name) && !at[1].is('(')) || at->is('*') || at->is('&') || at->is(Kind::Scope) ||
            at->is('~')) {
            ++at;
        } else if (at->is('<')) {
            at = cpp::skipTemplateArguments(at);
        } else if (at->isWord()) {
            if (at->is(Kind::Operator) || cpp::isBoundary(at))
                return at;
            const Token* after = at->is(Kind::Intrinsic) && hasArguments(at) ? at[1].next() : cpp::skipDecoration(at);
            at = after != at && after->isWord() && !after->is(Kind::Const) && !at->is(owner) ? after : at + 1;
        } else {
            return at;
        }
    }
}

const Token* readDeclaration(const Token* first, Scope& scope, Output& output)
{
    const Token* stop = endOfHead(first, scope.name);
    if (stop->is(Kind::Operator))
        return cpp::readFunctionTail(stop).end;
    const Token* name = stop - 1;
    const bool keeps = scope.keepsMembers() && stop > first && name->isName() && !first->is(Kind::Friend);
    if (stop->is('(') && stop->isClosed()) {
        return keeps ? readPlainMethod(first, name, scope.name, scope.members, output)
                     : cpp::readFunctionTail(stop->next()).end;
    }
    const Range type{first, name};
    const auto isNoMember = [](const Token& token) { return token.is(Kind::Static) || token.is(Kind::Template); };
    if (keeps && !stop->is('(') && !type.empty() && !type.back().isClassKey() && !type.back().is(Kind::Scope) &&
        std::ranges::none_of(type, isNoMember))
        return readPlainMember(type, name, scope.access, scope.members, output);
    return stop->is('{') && stop->isClosed() ? stop->next() : skipToSemicolon(stop);
}

} // namespace

const Token* readPlainStatement(const Token* at, Scope& scope, Output& output)
{
    if (at->opens())
        return at->isClosed() ? at->next() : output.recoverFrom(at);
    if (!at->isWord() && !at->is('~') && !at->is(Kind::Scope))
        return at + 1;
    if (const Token* after = readMacroStatement(at, scope, output); after != at)
        return after;

    const Token* keyword = at;
    if (at->is(Kind::Template) && at[1].is('<'))
        keyword = cpp::skipTemplateArguments(at + 1);
    else if (at->is(Kind::Typedef) || at->is(Kind::Modifier) || at->is(Kind::Static))
        keyword = at + 1;
    if (keyword->isClassKey() || keyword->is(Kind::Namespace)) {
        const cpp::TypeHead head = cpp::readTypeHead(keyword);
        if (head.end->is('{'))
            return keyword == at ? readPlainType(keyword, head, scope, output) : skipPlainBody(*keyword, head, output);
        if (!head.bases.empty() || head.end->is(';'))
            return head.end;
    }
    if (at->is(Kind::Typedef) || at->is(Kind::Using))
        return skipToSemicolon(at + 1);
    return std::max(at + 1, readDeclaration(at, scope, output));
}

} // namespace propscope::header
