#include "core/output/explain/TerminalText.h"

#include "core/base/Escaping.h"
#include "core/base/Utf8.h"

namespace propscope::report {

Bullet bulletOf(Verdict verdict)
{
    return bulletOf(verdict == Verdict::Yes  ? Outcome::Passed
                    : verdict == Verdict::No ? Outcome::Failed
                                             : Outcome::Undecided);
}

Bullet bulletOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Passed: return {"✓", Style::Good};
    case Outcome::Failed: return {"✗", Style::Bad};
    case Outcome::Undecided: return {"?", Style::Unsure};
    case Outcome::Caution: return {"!", Style::Unsure};
    case Outcome::Info: break;
    }
    return {"·", Style::Muted};
}

void TerminalText::heading(Text title)
{
    emptyLine();
    line({{std::string(title), Style::Strong}});
}

void TerminalText::emptyLine()
{
    if (!m_text.empty() && !m_text.ends_with("\n\n"))
        m_text += '\n';
}

void TerminalText::line(const std::vector<Span>& spans)
{
    m_text.append(m_indent, ' ');
    for (const Span& span : spans)
        put(forTerminal(span.text), span.style);
    m_text += '\n';
}

void TerminalText::paragraph(const Span& lead, const std::vector<Span>& spans)
{
    const std::string opening = forTerminal(lead.text);
    const std::size_t margin = m_indent + displayWidth(opening);
    m_text.append(m_indent, ' ');
    put(opening, lead.style);
    std::size_t column = margin;
    for (const Span& span : spans) {
        const std::string escaped = forTerminal(span.text);
        for (Text rest = escaped; !rest.empty();) {
            const Text word = takeUntil(rest, ' ');
            const std::size_t width = displayWidth(word);
            if (column > margin && column + 1 + width > kWidth) {
                m_text.append("\n").append(margin, ' ');
                column = margin;
            } else if (column > margin) {
                m_text += ' ';
                ++column;
            }
            put(word, span.style);
            column += width;
        }
    }
    m_text += '\n';
}

void TerminalText::code(Text lines)
{
    block(lines, [](Text) { return Style::Plain; });
}

void TerminalText::diff(Text lines)
{
    block(lines, [](Text line) {
        if (line.starts_with("--- ") || line.starts_with("+++ ") || line.starts_with("@@"))
            return Style::Muted;
        return line.starts_with('+') ? Style::Good : line.starts_with('-') ? Style::Bad : Style::Plain;
    });
}

void TerminalText::put(Text escaped, Style style)
{
    constexpr Text sequences[] = {"", "\x1b[1m", "\x1b[2m", "\x1b[32m", "\x1b[31m", "\x1b[33m"};
    if (m_colouring == Colouring::None || style == Style::Plain || escaped.empty())
        m_text += escaped;
    else
        m_text.append(sequences[std::to_underlying(style)]).append(escaped).append("\x1b[0m");
}

void TerminalText::block(Text lines, Style (*styleOf)(Text))
{
    const std::string escaped = forTerminalBlock(lines);
    for (Text rest = escaped; !rest.empty();) {
        const Text line = takeUntil(rest, '\n');
        m_text.append(line.empty() ? 0 : m_indent + 2 * kStep, ' ');
        put(line, styleOf(line));
        m_text += '\n';
    }
}

} // namespace propscope::report
