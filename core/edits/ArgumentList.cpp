#include "core/edits/ArgumentList.h"

namespace propscope {
namespace {

/// The length of the comment or string that starts `text`, or zero.
std::size_t opaqueLength(Text text)
{
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (!text.starts_with('"'))
        return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

/// The length of the space and comments that start `item`.
std::size_t leadLength(Text item)
{
    std::size_t at = 0;
    while (at < item.size() && item[at] != '"' && (isSpace(item[at]) || opaqueLength(item.substr(at)) > 0))
        at += std::max<std::size_t>(opaqueLength(item.substr(at)), 1);
    return at;
}

Text keyOf(Text item)
{
    item.remove_prefix(leadLength(item));
    if (item.starts_with('"'))
        item.remove_prefix(1);
    return item.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(item, isNameCharacter) - item.begin()));
}

} // namespace

std::optional<ArgumentList> ArgumentList::parse(Text text, std::size_t offset)
{
    ArgumentList list;
    std::size_t depth = 0;
    std::size_t itemStart = 0;
    for (std::size_t at = offset; at < text.size(); ++at) {
        if (const std::size_t length = opaqueLength(text.substr(at)); length > 0) {
            at += length - 1;
        } else if (text[at] == '(' && depth++ == 0) {
            list.m_before = text.substr(0, at);
            itemStart = at + 1;
        } else if (depth == 1 && (text[at] == ',' || text[at] == ')')) {
            const Text item = text.substr(itemStart, at - itemStart);
            if (leadLength(item) < item.size())
                list.m_items.emplace_back(item);
            itemStart = at + 1;
            if (text[at] == ')') {
                list.m_after = text.substr(at + 1);
                return list;
            }
        } else if (depth > 1 && text[at] == ')') {
            --depth;
        }
    }
    return std::nullopt;
}

void ArgumentList::add(Text item)
{
    const auto valued = std::ranges::find_if(m_items, [](Text other) { return other.contains('='); });
    if (valued == m_items.end()) {
        append(item);
        return;
    }
    const std::size_t indent = valued->find_first_not_of(" \t\r\n");
    const std::string lead = valued->substr(0, indent);
    if (lead.empty() && valued == m_items.begin())
        valued->insert(0, " ");
    m_items.insert(valued, concat(lead, item));
}

void ArgumentList::append(Text item)
{
    if (m_items.empty()) {
        m_items.emplace_back(item);
        return;
    }
    // The space before the closing parenthesis moves behind the new item, unless it ends a line comment.
    std::string& last = m_items.back();
    const std::size_t end = last.contains("//") ? last.size() : last.find_last_not_of(" \t\r\n") + 1;
    std::string added = concat(" ", item, Text(last).substr(end));
    last.resize(end);
    m_items.push_back(std::move(added));
}

void ArgumentList::erase(std::size_t index)
{
    if (index == 0 && m_items.size() > 1)
        m_items[1].replace(0, m_items[1].find_first_not_of(" \t\r\n"),
                           m_items[0].substr(0, m_items[0].find_first_not_of(" \t\r\n")));
    m_items.erase(m_items.begin() + static_cast<std::ptrdiff_t>(index));
}

void ArgumentList::remove(Text key)
{
    for (std::size_t index = m_items.size(); index-- > 0;) {
        if (equalsIgnoringCase(keyOf(m_items[index]), key))
            erase(index);
    }
}

void ArgumentList::addTo(Text key, Text item)
{
    for (std::string& outer : m_items) {
        if (auto inner = equalsIgnoringCase(keyOf(outer), key) ? parse(outer) : std::nullopt) {
            inner->append(item);
            outer = inner->toString();
            return;
        }
    }
    append(concat(key, " = (", item, ")"));
}

void ArgumentList::removeFrom(Text key, Text item)
{
    for (std::size_t index = m_items.size(); index-- > 0;) {
        std::string& outer = m_items[index];
        if (!equalsIgnoringCase(keyOf(outer), key))
            continue;
        auto inner = parse(outer);
        if (!inner) {
            if (equalsIgnoringCase(keyOf(Text(outer).substr(outer.find('=') + 1)), item))
                erase(index);
            continue;
        }
        inner->remove(item);
        if (inner->m_items.empty())
            erase(index);
        else
            outer = inner->toString();
    }
}

std::string ArgumentList::toString() const
{
    return concat(m_before, parenthesised(), m_after);
}

std::string ArgumentList::parenthesised() const
{
    return concat("(", joined(m_items, ","), ")");
}

} // namespace propscope
