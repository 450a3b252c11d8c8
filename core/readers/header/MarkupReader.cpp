#include "core/readers/header/MarkupReader.h"

namespace propscope::header {
namespace {

Text betweenQuotes(const Token& string)
{
    const Text text = string.text().substr(1);
    return text.substr(0, text.size() - (text.ends_with('"') ? 1 : 0));
}

void appendUnescaped(Text text, std::string& result)
{
    while (!text.empty()) {
        result += takeUntil(text, '\\');
        if (text.empty())
            break;
        const char escaped = text.front();
        if (escaped != '\r' && escaped != '\n')
            result += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped;
        text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
}

void appendValue(Range value, std::string& result)
{
    if (value.size() > 3 && value.first->is("TEXT") && value.first[1].is('('))
        value = Range::inside(value.first + 1);
    if (!std::ranges::all_of(value, [](const Token& token) { return token.is(Kind::String); })) {
        std::string storage;
        result += cpp::flattened(value, storage);
        return;
    }
    for (const Token& string : value)
        appendUnescaped(betweenQuotes(string), result);
}

Text keepValue(Range value, Output& output)
{
    if (value.size() == 1 && value.first->isWord())
        return output.keep(value.first->wordText());
    if (value.size() == 1) {
        const Text text = value.first->is(Kind::String) ? betweenQuotes(*value.first) : value.first->text();
        if (!text.contains('\\'))
            return output.keep(trimmed(text));
    }
    std::string& text = output.scratch().text;
    text.clear();
    if (!value.empty() && value.first->is('(')) {
        for (Range list = Range::inside(value.first); !list.empty();) {
            appendValue(cpp::takeArgument(list), text);
            text += list.empty() ? "" : ",";
        }
    } else {
        appendValue(value, text);
    }
    return output.keep(trimmed(text));
}

/// A value ends at a comma, or where one is missing: before a word that nothing joins to the value.
const Token* endOfValue(const Token* first, const Token* last)
{
    const Token* at = first;
    for (; at < last && !at->is(','); at = at->next()) {
        const Token& previous = at[-1];
        const bool followsOperand =
            previous.isWord() || previous.is(Kind::String) || previous.is(Kind::Number) || previous.is(')');
        if (at != first && at->isWord() && followsOperand)
            break;
    }
    return std::min(at, last);
}

enum class Level : std::uint8_t { Specifiers, Metadata };

void readEntries(Range list, Level level, Output& output)
{
    for (const Token* at = list.first; at < list.last;) {
        if (at->is(',')) {
            ++at;
            continue;
        }
        const Token* key = at;
        Range value{at->next(), at->next()};
        if (value.first->is('=') || value.first->is('(')) {
            value.first += value.first->is('=') ? 1 : 0;
            value.last = endOfValue(value.first, list.last);
        }
        at = value.last;
        const bool hasKey = key->isWord() || key->is(Kind::String);
        if (!hasKey || (at < list.last && !at->is(','))) {
            output.warn(*key, {Phrase("malformed-specifier", "The specifier list is malformed near %1. Is a comma or a "
                                                             "pair of quotes missing?"),
                               key->text()});
        }
        if (!hasKey) {
            at = endOfValue(key, list.last);
        } else if (level == Level::Specifiers && equalsIgnoringCase(key->text(), "meta") && value.first->is('(')) {
            readEntries(Range::inside(value.first), Level::Metadata, output);
        } else {
            const Entry entry{keepValue({key, key + 1}, output), value.empty() ? Text() : keepValue(value, output)};
            (level == Level::Metadata ? output.scratch().metadata : output.scratch().specifiers).push_back(entry);
        }
    }
}

} // namespace

Markup readMarkup(const Token* macro, const Token* end, Output& output)
{
    Markup markup = output.keepExcerpt({macro, end});
    const Range list = Range::inside(macro + 1);
    // Nearly half of all entries stand in a macro that repeats the one before.
    KeptEntries& last = output.lastEntries();
    if (list.source() != last.source) {
        Scratch& scratch = output.scratch();
        scratch.specifiers.clear();
        scratch.metadata.clear();
        const std::size_t diagnostics = output.diagnosticCount();
        readEntries(list, Level::Specifiers, output);
        last = {list.source(), output.keep(scratch.specifiers), output.keep(scratch.metadata)};
        if (output.diagnosticCount() != diagnostics)
            last.source.reset();
    }
    markup.specifiers = last.specifiers;
    markup.metadata = last.metadata;
    return markup;
}

} // namespace propscope::header
