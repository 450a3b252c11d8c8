#include "core/readers/code/LiteralWrites.h"
#include "core/model/facts/Targeting.h"

#include <map>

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
    while (at->isName() || at->is('(')) {
        const Token* after = at->next();
        if (after->is('<'))
            after = cpp::skipTemplateArguments(after);
        while (after->is('(') || after->is('['))
            after = after->next();
        if (!after->is(Kind::Arrow) && !after->is('.') && !after->is(Kind::Scope))
            break;
        at = after + 1;
    }
    const bool isMaker = at->is(Kind::TargetingName) && at->text().starts_with("Make") && at[1].is('(');
    return isMaker && !at[1].next()->is('.') ? at : nullptr;
}

bool isOtherLocationType(const Token* value)
{
    while (value->isName() && value[1].is(Kind::Scope))
        value += 2;
    return (value->is("ActorTransform") || value->is("SocketTransform")) && value[1].is(';');
}

/// By variable, the last place that may set its LocationType to LiteralTransform.
std::map<std::string, const Token*> lastRetypings(Range body)
{
    std::map<std::string, const Token*> places;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (at->isName() && isFieldOf(at, "LocationType") && at[3].is('=') && !isOtherLocationType(at + 4))
            places[variablePath(at)] = at;
    }
    return places;
}

struct Filling {
    const Token* maker = nullptr;
    /// Code up to here runs only after the maker did.
    const Token* certainUntil = nullptr;
};

} // namespace

void scanLiteralWrites(Range body, FactSink& sink)
{
    auto retypings = lastRetypings(body);
    std::map<std::string, Filling> fillings;
    std::vector<const Token*> blockEnds{body.last};
    bool isBranch = false;
    for (const Token* at = body.first; at < body.last; ++at) {
        if (at->is('{'))
            blockEnds.push_back(at->partner());
        else if (at == blockEnds.back())
            blockEnds.pop_back();
        if (at->is(';') || at->is('{') || at->is('}'))
            isBranch = false;
        isBranch |= at->is("if") || at->is("else") || at->is(':');
        if (!at->isName())
            continue;
        const bool isDeclared = at[-1].is(Kind::TargetingName) || at[-1].is("auto");
        if (at[1].is('=') || isDeclared) {
            fillings[variablePath(at)] = {at[1].is(';') ? nullptr : findMaker(at + 2),
                                          isBranch ? at : blockEnds.back()};
        } else if (isFieldOf(at, "LiteralTransform") && isWrite(at + 3)) {
            const std::string variable = variablePath(at);
            const auto [maker, certainUntil] = fillings[variable];
            const Token* retyping = retypings[variable];
            if (maker && (!retyping || (retyping < maker && at < certainUntil)))
                sink.add(at[2], fact::DeadLiteralWrite{.variable = variable, .maker = maker->text()});
        }
    }
}

} // namespace propscope::code
