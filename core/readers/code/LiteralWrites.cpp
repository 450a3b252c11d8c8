#include "core/readers/code/LiteralWrites.h"

#include <map>
#include <set>

namespace propscope::code {
namespace {

/// `Data->Source` for the token `Source`, so that the members of two objects are told apart.
std::string variablePath(const Token* name)
{
    constexpr int mostSteps = 8;
    std::string path(name->text());
    for (int step = 0; step < mostSteps && isQualified(name) && name[-2].isName(); ++step, name -= 2)
        path.insert(0, concat(name[-2].text(), name[-1].text()));
    return path;
}

bool isFieldOf(const Token* variable, Text field)
{
    return variable[1].is('.') && variable[2].is(field);
}

bool isWrite(const Token* after)
{
    static constexpr Text mutators[] = {"Set",   "Add",      "Copy",       "Concatenate",
                                        "Scale", "Multiply", "Accumulate", "Blend"};
    if (after->is('.'))
        return std::ranges::any_of(mutators, [&](Text prefix) { return after[1].text().starts_with(prefix); });
    return after->is('=') || (after->is('*') && after[1].is('='));
}

/// The maker whose result is the whole value at `at`. Null if there is none.
const Token* findMaker(const Token* at)
{
    while (at->isName() && (at[1].is(Kind::Arrow) || at[1].is('.') || at[1].is(Kind::Scope)))
        at += 2;
    const bool isMaker = at->is(Kind::TargetingName) && at->text().starts_with("Make") && at[1].is('(');
    return isMaker && !at[1].next()->is('.') ? at : nullptr;
}

} // namespace

void scanLiteralWrites(Range body, FactSink& sink)
{
    std::set<std::string> retyped;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (at->isName() && isFieldOf(at, "LocationType") && at[3].is('='))
            retyped.insert(variablePath(at));
    }
    std::map<std::string, const Token*> makers;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (!at->isName())
            continue;
        const bool isDeclared = at[-1].is(Kind::TargetingName) || at[-1].is("auto");
        if (at[1].is('=') || isDeclared) {
            makers[variablePath(at)] = at[1].is(';') ? nullptr : findMaker(at + 2);
        } else if (isFieldOf(at, "LiteralTransform") && isWrite(at + 3)) {
            const std::string variable = variablePath(at);
            if (const Token* maker = makers[variable]; maker && !retyped.contains(variable))
                sink.add(FactKind::DeadLiteralWrite, at[2], variable, maker->text());
        }
    }
}

} // namespace propscope::code
