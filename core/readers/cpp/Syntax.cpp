#include "core/readers/cpp/Syntax.h"

namespace propscope::cpp {

bool isSpelledLikeMacro(Text name)
{
    const auto stop = std::ranges::find_if_not(name, [](char c) { return (c >= 'A' && c <= 'Z') || isDigit(c); });
    return stop - name.begin() >= 2 && (stop == name.end() || *stop == '_');
}

const Token* skipTemplateArguments(const Token* at)
{
    for (int depth = 0; !at->is(';') && !at->is('{') && !at->is(')') && !isBoundary(at); at = at->next()) {
        if (at->is('<'))
            ++depth;
        else if (at->is('>') && --depth == 0)
            return at + 1;
    }
    return at;
}

Range takeArgument(Range& list)
{
    const Token* at = list.first;
    for (int depth = 0; at < list.last && (depth > 0 || !at->is(',')); at = at->next()) {
        if (at->is('<') && at[-1].isWord())
            ++depth;
        else if (at->is('>') && depth > 0)
            --depth;
    }
    const Range argument{list.first, std::min(at, list.last)};
    list.first = at < list.last ? at + 1 : list.last;
    return argument;
}

FunctionTail readFunctionTail(const Token* at)
{
    FunctionTail tail;
    tail.isConst = at->is(Kind::Const);
    for (; !at->is(';') && !isBoundary(at) && (!at->isLeftOpen() || at->is('{')); at = at->next()) {
        if (at->is('{')) {
            if (tail.initialisers.first && at->isClosed() && (at[-1].isName() || at[-1].is('>')) &&
                (at->next()->is(',') || at->next()->is('{') || at->next()->is('.')))
                continue;
            tail.body = at;
            break;
        }
        if (at->is(':') && !tail.initialisers.first) {
            tail.initialisers.first = at + 1;
        } else if (at->is(Kind::Default)) {
            tail.isDefaulted = true;
        } else if (at->is('(') && at[-1].is("PURE_VIRTUAL")) {
            at = at->next();
            break;
        }
    }
    if (tail.initialisers.first)
        tail.initialisers.last = at;
    tail.end = at->is(';') || (tail.body && at->isClosed()) ? at->next() : at;
    return tail;
}

TypeHead readTypeHead(const Token* keyword)
{
    TypeHead head;
    const Token* at = keyword + 1;
    if (keyword->is(Kind::Enum) && at->isClassKey())
        ++at;
    while (true) {
        if (const Token* after = skipDecoration(at); after != at && (!head.name || !at[1].is('('))) {
            at = after;
        } else if (at->isName() && (!head.name || looksLikeMacro(*head.name) || at[-1].is(Kind::Scope)) &&
                   !at->is("final")) {
            head.name = at++;
        } else if (at->is(Kind::Scope) || at->is("final") || (head.name && looksLikeMacro(*at))) {
            ++at;
        } else if (at->is('<')) {
            at = skipTemplateArguments(at);
        } else {
            break;
        }
    }
    if (at->is(':')) {
        head.bases.first = ++at;
        while (!at->is('{') && !at->is(';') && !isBoundary(at))
            at = at->next();
        head.bases.last = at;
    }
    head.end = at;
    return head;
}

const Token* baseName(Range base)
{
    const Token* name = nullptr;
    for (const Token& token : base) {
        if (token.is('<'))
            break;
        if (token.isName())
            name = &token;
    }
    return name;
}

Text flattened(Range range, std::string& storage)
{
    if (range.size() <= 1)
        return range.source();
    storage.clear();
    for (const Token& token : range) {
        if (&token != range.first && (&token)[-1].end() != token.begin())
            storage += ' ';
        storage += token.text();
    }
    return range.source() == storage ? range.source() : Text(storage);
}

} // namespace propscope::cpp
