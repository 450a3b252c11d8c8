#include "core/edits/MacroEditor.h"

#include "core/edits/Lines.h"

#include <numeric>
#include <utility>

namespace propscope {
namespace {

/// These two give zero unless `text` starts with one. An #if block counts as a comment, so nothing is put into it.
std::size_t commentLength(Text text)
{
    if (text.starts_with("//"))
        return lineEnd(text, 0);
    if (text.starts_with("#if"))
        return lineEnd(text, std::min(text.find("endif"), text.size()));
    return text.starts_with("/*") ? std::min(text.find("*/", 2), text.size() - 2) + 2 : 0;
}

std::size_t stringLength(Text text)
{
    if (!text.starts_with('"'))
        return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"')
        end += text[end] == '\\' ? 2U : 1U;
    return std::min(end + 1, text.size());
}

Text keyOf(Text item)
{
    if (item.starts_with('"'))
        item.remove_prefix(1);
    return {item.begin(), std::ranges::find_if_not(item, isNameCharacter)};
}

Text unquoted(Text text)
{
    text = trimmed(text);
    return text.size() > 1 && text.starts_with('"') ? trimmed(text.substr(1, text.size() - 2)) : text;
}

} // namespace

MacroEditor::MacroEditor(Text text, std::size_t macroOffset)
    : m_text(text), m_macroOffset(macroOffset), m_givenSize(text.size()), m_origins(text.size())
{
    std::iota(m_origins.begin(), m_origins.end(), 0U);
}

MacroEditor::List MacroEditor::listIn(Span span) const
{
    const Text text = Text(m_text).substr(0, span.end);
    List list;
    Span item;
    std::size_t depth = 0;
    for (std::size_t at = span.begin, length = 0; at < text.size(); at += length) {
        length = commentLength(text.substr(at));
        if (length > 0)
            continue;
        length = std::max<std::size_t>(stringLength(text.substr(at)), 1);
        if (depth == 0) {
            list.open = at;
            depth = text[at] == '(' ? 1 : 0;
        } else if (depth == 1 && (text[at] == ',' || text[at] == ')')) {
            if (!item.empty())
                list.items.push_back({std::exchange(item, {}), at});
            if (text[at] == ')') {
                list.close = at;
                return list;
            }
        } else if (!isSpace(text[at])) {
            item = Span::between(item.empty() ? at : item.begin, at + length);
            depth = text[at] == '(' ? depth + 1 : text[at] == ')' ? depth - 1 : depth;
        }
    }
    return {};
}

std::size_t MacroEditor::find(const List& list, Text key, std::size_t from) const
{
    for (; from < list.items.size(); ++from) {
        const Text item = list.items[from].span.in(m_text);
        // An item of HideCategories may hold spaces and bars, so a word that only begins it is not its key.
        const Text word = keyOf(item);
        const Text rest = trimmed(item.substr(std::min(word.size() + (item.starts_with('"') ? 2 : 0), item.size())));
        const bool isKey = rest.empty() || Text("=(/").contains(rest.front());
        if (equalsIgnoringCase(unquoted(item), key) || (isKey && equalsIgnoringCase(word, key)))
            return from;
    }
    return list.items.size();
}

void MacroEditor::splice(std::size_t begin, std::size_t end, Text text)
{
    m_text.replace(begin, end - begin, text);
    const auto place = m_origins.erase(m_origins.begin() + static_cast<std::ptrdiff_t>(begin),
                                       m_origins.begin() + static_cast<std::ptrdiff_t>(end));
    m_origins.insert(place, text.size(), kInserted);
}

void MacroEditor::insert(const List& list, std::size_t index, Text item)
{
    if (list.close == 0)
        return;
    const std::size_t at = list.items.empty() ? list.open + 1
                           : index == 0       ? list.items.front().span.begin
                                              : list.items[index - 1].span.end;
    splice(at, at, list.items.empty() ? std::string(item) : index == 0 ? concat(item, ", ") : concat(", ", item));
}

/// Leaves no blank line, and no space before the end of a line or of the list.
void MacroEditor::eraseAndTidy(std::size_t begin, std::size_t end)
{
    end = afterBlanks(m_text, end);
    const bool endsLine = end == lineEnd(m_text, end);
    if (endsLine && startsLine(m_text, begin))
        splice(lineStart(m_text, begin), nextLineStart(m_text, end));
    else if ((endsLine || m_text[end] == ')') && !startsLine(m_text, begin))
        splice(beforeBlanks(m_text, begin), end);
    else
        splice(begin, end);
}

void MacroEditor::erase(const List& list, std::size_t index)
{
    const auto [span, separator] = list.items[index];
    const auto isBlank = [this](std::size_t begin, std::size_t end) {
        return trimmed(Text(m_text).substr(begin, end - begin)).empty();
    };
    if (separator != list.close) {
        const bool joinsComma = isBlank(span.end, separator);
        if (!joinsComma)
            eraseAndTidy(separator, separator + 1);
        eraseAndTidy(span.begin, joinsComma ? separator + 1 : span.end);
    } else if (index == 0) {
        eraseAndTidy(span.begin, span.end);
    } else if (const std::size_t comma = list.items[index - 1].separator;
               isBlank(comma + 1, span.begin) && !startsLine(m_text, comma)) {
        splice(comma, span.end);
    } else {
        eraseAndTidy(span.begin, span.end);
        splice(comma, comma + 1);
    }
}

void MacroEditor::add(Text item)
{
    const List list = arguments();
    const auto valued =
        std::ranges::find_if(list.items, [this](const Item& other) { return other.span.in(m_text).contains('='); });
    insert(list, item.contains('=') ? find(list, "meta") : static_cast<std::size_t>(valued - list.items.begin()), item);
}

void MacroEditor::remove(Text key)
{
    for (List list = arguments(); find(list, key) < list.items.size(); list = arguments())
        erase(list, find(list, key));
}

void MacroEditor::replace(Text key, Text item)
{
    const List list = arguments();
    const std::size_t index = find(list, key);
    if (index == list.items.size()) {
        add(item);
        return;
    }
    splice(list.items[index].span.begin, list.items[index].span.end, item);
    if (!equalsIgnoringCase(keyOf(item), key))
        remove(key);
}

void MacroEditor::addTo(Text key, Text item)
{
    const List list = arguments();
    const std::size_t index = find(list, key);
    const List inner = index < list.items.size() ? listIn(list.items[index].span) : List();
    if (const std::size_t old = find(inner, keyOf(item)); old < inner.items.size())
        splice(inner.items[old].span.begin, inner.items[old].span.end, item);
    else if (inner.close != 0)
        insert(inner, inner.items.size(), item);
    else
        insert(list, list.items.size(), concat(key, " = (", item, ")"));
}

void MacroEditor::removeFrom(Text key, Text item)
{
    List list = arguments();
    for (std::size_t index = 0; (index = find(list, key, index)) < list.items.size(); list = arguments()) {
        const Text outer = list.items[index].span.in(m_text);
        const List inner = listIn(list.items[index].span);
        const bool isListed = find(inner, item) < inner.items.size();
        const bool isAlone = inner.close == 0 ? equalsIgnoringCase(unquoted(outer.substr(outer.find('=') + 1)), item)
                                              : isListed && inner.items.size() == 1;
        if (isAlone)
            erase(list, index);
        else if (isListed)
            erase(inner, find(inner, item));
        else
            ++index;
    }
}

Text MacroEditor::macro() const
{
    return Text(m_text).substr(m_macroOffset, std::max(arguments().close + 1, m_macroOffset) - m_macroOffset);
}

std::vector<Replacement> MacroEditor::replacements() const
{
    std::vector<Replacement> result;
    std::size_t expected = 0;
    std::string inserted;
    for (std::size_t at = 0; at <= m_text.size(); ++at) {
        const std::size_t origin = at < m_text.size() ? m_origins[at] : m_givenSize;
        if (origin == kInserted) {
            inserted += m_text[at];
            continue;
        }
        if (origin != expected || !inserted.empty())
            result.push_back({Span::between(expected, origin), std::exchange(inserted, {})});
        expected = origin + 1;
    }
    return result;
}

} // namespace propscope
