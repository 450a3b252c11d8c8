#include "core/model/IniValue.h"

namespace propscope {

std::string unquotedIniValue(Text value)
{
    if (!value.starts_with('"'))
        return std::string(value);
    std::string text;
    for (std::size_t at = 1; at < value.size() && value[at] != '"'; ++at) {
        const char next = at + 1 < value.size() ? value[at + 1] : '\0';
        const std::size_t escape = value[at] == '\\' ? Text("\\\"'nrt").find(next) : Text::npos;
        text += escape == Text::npos ? value[at] : "\\\"'\n\r\t"[escape];
        at += escape == Text::npos ? 0 : 1;
    }
    return text;
}

std::optional<std::vector<Text>> iniListItems(Text value)
{
    if (!value.starts_with('('))
        return std::nullopt;
    std::vector<Text> items;
    std::size_t start = 1;
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t at = 1; at < value.size(); ++at) {
        const char c = value[at];
        if (quoted) {
            quoted = c != '"';
            at += c == '\\' ? 1 : 0;
        } else if (c == '"') {
            quoted = true;
        } else if (c == '(') {
            ++depth;
        } else if (c == ')' && depth > 0) {
            --depth;
        } else if (c == ')' || (c == ',' && depth == 0)) {
            if (const Text item = trimmed(value.substr(start, at - start)); !item.empty())
                items.push_back(item);
            start = at + 1;
            if (c == ')')
                return items;
        }
    }
    return std::nullopt;
}

std::optional<Text> iniField(const std::vector<Text>& items, Text name)
{
    for (Text item : items) {
        if (equalsIgnoringCase(trimmed(takeUntil(item, '=')), name))
            return trimmed(item);
    }
    return std::nullopt;
}

} // namespace propscope
