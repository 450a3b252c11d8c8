#include "core/readers/header/Spelling.h"

#include "core/readers/ReadContext.h"

namespace propscope::header {
namespace {

const Token* skipNoise(const Token* at, const Token* last)
{
    while (at < last) {
        const bool isKeyword = at->isClassKey() || at->is(Kind::Modifier) || at->is(Kind::Static);
        const Token* after = isKeyword ? at + 1 : cpp::skipDecoration(at);
        if (after == at)
            break;
        at = after;
    }
    return std::min(at, last);
}

/// Splits `int32 Count = 0` into its type and its name, which C++ allows to be missing.
std::pair<Range, Text> splitParameter(Range parameter)
{
    Range type{skipNoise(parameter.first, parameter.last), nullptr};
    type.last = type.first;
    while (type.last < parameter.last && !type.last->is('=') && !type.last->is('['))
        type.last = type.last->next();
    type.last = std::min(type.last, parameter.last);
    if (type.size() < 2 || !type.back().isName())
        return {type, {}};
    const Token& before = type.last[-2];
    if (before.is(Kind::Scope) || before.isClassKey() || (before.is(Kind::Const) && type.size() == 2))
        return {type, {}};
    return {{type.first, type.last - 1}, type.back().text()};
}

} // namespace

TypeSpelling keepType(Range type, Output& output)
{
    type.first = skipNoise(type.first, type.last);
    if (type.size() <= 1)
        return output.keep(type.source());
    std::string& text = output.scratch().text;
    text.clear();
    std::size_t depth = 0;
    bool afterWord = false;
    for (const Token* at = type.first; at < type.last; at = skipNoise(at + 1, type.last)) {
        if (std::exchange(afterWord, at->isWord()) && at->isWord())
            text += ' ';
        text += at->text();
        if (at->is('<') && ++depth > kDeepestNesting)
            output.refuseNesting(*at);
        else if (at->is('>') && depth > 0)
            --depth;
    }
    return output.keep(type.source() == text ? type.source() : Text(text));
}

TypeSpelling keepReturnType(Range type, Output& output)
{
    while (type.size() > 1 && cpp::looksLikeMacro(*type.first) && type.first[1].isWord())
        ++type.first;
    while (type.size() > 1 && (type.back().is(Kind::Modifier) || type.back().is(Kind::Static)))
        --type.last;
    return type.empty() || type.back().is(Kind::Void) ? Text() : keepParameter(type, {}, output).type;
}

Parameter keepParameter(Range type, Text name, Output& output)
{
    type.first = skipNoise(type.first, type.last);
    const bool isReference = !type.empty() && type.back().is('&');
    if (isReference)
        --type.last;
    // Only a const on the parameter itself goes; that of `const AActor*` belongs to the type.
    bool isConst = !type.empty();
    if (isConst && type.back().is(Kind::Const))
        --type.last;
    else if (isConst && type.first->is(Kind::Const) && !type.back().is('*'))
        ++type.first;
    else
        isConst = false;
    const Passing passing = !isReference ? Passing::Value : isConst ? Passing::ConstReference : Passing::Output;
    return {output.keep(name), keepType(type, output), passing};
}

std::span<const Parameter> keepParameters(Range list, Output& output)
{
    std::vector<Parameter>& parameters = output.scratch().parameters;
    parameters.clear();
    while (!list.empty()) {
        const auto [type, name] = splitParameter(cpp::takeArgument(list));
        if (!type.empty() && !type.back().is(Kind::Void))
            parameters.push_back(keepParameter(type, name, output));
    }
    return output.keep(parameters);
}

} // namespace propscope::header
