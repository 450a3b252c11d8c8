#include "core/readers/header/Output.h"

namespace propscope::header {
namespace {

/// The lines around `part`, without the last line end. Empty if they are too long for an excerpt.
Text wholeLines(Text text, Text part)
{
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    const std::size_t end = begin + part.size();
    const std::size_t reach = std::min(begin, kLongestExcerpt + 1);
    const std::size_t first = begin - reach + (text.substr(begin - reach, reach).rfind('\n') + 1);
    const Text after = text.substr(end, kLongestExcerpt + 2);
    Text lines = text.substr(first, end - first + std::min(after.find('\n'), after.size()));
    if (lines.ends_with('\r'))
        lines.remove_suffix(1);
    return lines.size() > kLongestExcerpt ? Text() : lines;
}

Text withoutLeading(Text text, char mark)
{
    text.remove_prefix(std::min(text.find_first_not_of(mark), text.size()));
    return text;
}

Text withoutMarks(Text line, char mark)
{
    line = withoutLeading(trimmed(line), mark);
    if (line.starts_with('!') || line.starts_with("< "))
        line.remove_prefix(1);
    return trimmed(line);
}

} // namespace

Markup Output::keepExcerpt(Range range)
{
    const Line line = range.first->line();
    const Text lines = line == m_overlongLine ? Text() : wholeLines(m_list.text, range.source());
    if (lines.empty() && range.back().line() == line)
        m_overlongLine = line;
    if (lines.data() != m_excerptSource.data() || lines.size() != m_excerptSource.size()) {
        m_excerptSource = lines;
        m_excerpt = m_contents.pool.keep(lines);
    }
    const auto offset = static_cast<std::uint32_t>(lines.empty() ? 0 : range.first->begin() - lines.data());
    return {.excerpt = m_excerpt, .line = line, .macroOffset = offset};
}

Span Output::spanInExcerpt(Range range) const
{
    const Text text = range.source();
    if (!isInExcerpt(text))
        return {};
    const auto begin = static_cast<std::size_t>(text.data() - m_excerptSource.data());
    return Span::between(begin, begin + text.size());
}

Text Output::commentBefore(const Token& token)
{
    const auto index = static_cast<std::size_t>(&token - m_list.tokens.data());
    const std::vector<cpp::Comment>& comments = m_list.comments;
    while (m_nextComment > 0 && comments[m_nextComment - 1].token >= index)
        --m_nextComment;
    while (m_nextComment < comments.size() && comments[m_nextComment].token < index)
        ++m_nextComment;
    return m_nextComment < comments.size() && comments[m_nextComment].token == index ? comments[m_nextComment].text
                                                                                     : Text();
}

Text Output::keepComment(const Token& token)
{
    Text rest = commentBefore(token);
    if (rest.empty())
        return {};
    const char mark = rest[1];
    if (mark == '*') {
        rest = rest.substr(1, rest.size() - 2);
        rest = rest.substr(0, rest.find_last_not_of('*') + 1);
    }
    std::string& text = m_scratch.text;
    text.clear();
    while (!rest.empty()) {
        const Text line = withoutMarks(takeUntil(rest, '\n'), mark);
        if (!line.starts_with("propscope:"))
            text.append(line).push_back('\n');
    }
    return m_contents.pool.keep(trimmed(text));
}

MemberTraits Output::traitsAt(const Token& token) const
{
    const cpp::Guards guards = m_list.guardsAt(token);
    MemberTraits traits;
    if (guards.has(cpp::Guard::EditorOnlyData))
        traits |= MemberTrait::EditorOnlyData;
    if (guards.has(cpp::Guard::WithEditor))
        traits |= MemberTrait::WithEditor;
    return traits;
}

void Output::report(Severity severity, Line line, Message message)
{
    cpp::addDiagnostic(m_contents.diagnostics, severity, line, std::move(message));
}

const Token* Output::recoverFrom(const Token* bracket)
{
    warn(*bracket, {Phrase("unclosed-bracket", "This %1 is never closed."), bracket->text()});
    const Token* at = bracket + 1;
    while (at < bracket->partner() && !cpp::isAccessLabel(at) && !at->is(Kind::DynamicDelegate) &&
           (bracket->is('{') || !at->is(';')))
        at = at->opens() && at->isClosed() ? at->next() : at + 1;
    return at;
}

} // namespace propscope::header
