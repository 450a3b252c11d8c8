#include "core/readers/dumps/textexport/Values.h"

namespace propscope::t3d {
namespace {

char unescaped(char c)
{
    switch (c) {
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    default: return c;
    }
}

std::string unquoted(Text value)
{
    if (!value.starts_with('"'))
        return std::string(value);
    std::string text;
    for (std::size_t i = 1; i < value.size() && value[i] != '"'; ++i) {
        const bool escape = value[i] == '\\' && i + 1 < value.size();
        text += escape ? unescaped(value[++i]) : value[i];
    }
    return text;
}

} // namespace

std::size_t valueLength(Text text, Text separators)
{
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            quoted = !quoted;
        else if (quoted)
            i += c == '\\' ? 1 : 0;
        else if (depth == 0 && separators.contains(c))
            return i;
        else if (c == '(')
            ++depth;
        else if (c == ')' && depth > 0)
            --depth;
    }
    return text.size();
}

std::vector<Text> itemsOf(Text list)
{
    std::vector<Text> items;
    if (!list.starts_with('('))
        return items;
    while (!list.empty() && list.front() != ')') {
        list.remove_prefix(1);
        const std::size_t length = valueLength(list, ",)");
        if (const Text item = trimmed(list.substr(0, length)); !item.empty())
            items.push_back(item);
        list.remove_prefix(length);
    }
    return items;
}

bool isWholeList(Text list)
{
    return list.starts_with('(') && valueLength(list.substr(1), ")") + 1 < list.size();
}

Text fieldOf(Text structure, Text key)
{
    for (Text item : itemsOf(structure)) {
        if (equalsIgnoringCase(trimmed(takeUntil(item, '=')), key))
            return trimmed(item);
    }
    return {};
}

std::string stringOf(Text value)
{
    const std::size_t arguments = value.find_first_of("(\"");
    if (arguments == Text::npos || arguments == 0 || value[arguments] != '(')
        return unquoted(value);
    // NSLOCTEXT gives a namespace and a key before the text; INVTEXT only the text.
    const std::vector<Text> items = itemsOf(value.substr(arguments));
    if (items.empty())
        return {};
    constexpr std::size_t sourceText = 2;
    return unquoted(items[std::min(sourceText, items.size() - 1)]);
}

std::string pathOf(Text reference)
{
    // "/Script/CoreUObject.Class'/Script/Engine.Actor'" since UE 5.1, and Class'"/Script/Engine.Actor"' before.
    const std::string whole = unquoted(reference);
    Text path = whole;
    if (path.contains('\'')) {
        takeUntil(path, '\'');
        path = takeUntil(path, '\'');
    }
    return path == "None" ? std::string() : unquoted(path);
}

std::string objectNameOf(Text reference)
{
    const std::string path = pathOf(reference);
    return path.substr(path.find_last_of(".:") + 1);
}

bool isTrue(Text value)
{
    return equalsIgnoringCase(value, "True");
}

} // namespace propscope::t3d
