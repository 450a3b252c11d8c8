#include "core/edits/JsonSetting.h"

#include "core/edits/Lines.h"
#include "core/readers/cpp/Lexer.h"

namespace propscope {
namespace {

std::string jsonString(Text text)
{
    return concat("\"", text, "\"");
}

/// Null if the object has no such key. Of two, the last counts.
const cpp::Token* valueOfKey(const cpp::Token* object, Text key)
{
    const cpp::Token* value = nullptr;
    for (const cpp::Token* at = object + 1; at < object->partner(); at = at->next()) {
        if (at->text() == jsonString(key) && at[1].is(':'))
            value = at + 2;
    }
    return value;
}

/// After the last entry, on a line of its own if the first has one.
Replacement entryIn(Text json, const cpp::Token* object, Text entry)
{
    const cpp::Token* last = object->partner() - 1;
    const Span end = Span::at(static_cast<std::size_t>(last->end() - json.data()));
    if (last == object)
        return {end, concat(" ", entry, " ")};
    const auto first = static_cast<std::size_t>(object[1].begin() - json.data());
    return {end, concat(last->is(',') ? "" : ",", gapAt(json, first), entry)};
}

bool isObject(const cpp::Token* token)
{
    return token->is('{') && token->isClosed();
}

} // namespace

std::optional<Replacement> settingInJson(Text json, Text group, Text key, Text value)
{
    // Its strings, brackets and comments are those of C++.
    cpp::TokenList list;
    cpp::tokenise(json, cpp::Reading::AllBranches, kNewestEngine, list);
    if (list.refusal || !isObject(list.first()))
        return std::nullopt;
    const std::string entry = concat(jsonString(key), ": ", jsonString(value));
    const cpp::Token* object = valueOfKey(list.first(), group);
    if (!object)
        return entryIn(json, list.first(), concat(jsonString(group), ": { ", entry, " }"));
    if (!isObject(object))
        return std::nullopt;
    const cpp::Token* old = valueOfKey(object, key);
    if (!old)
        return entryIn(json, object, entry);
    const auto begin = static_cast<std::size_t>(old->begin() - json.data());
    return Replacement{Span::between(begin, begin + old->text().size()), jsonString(value)};
}

} // namespace propscope
