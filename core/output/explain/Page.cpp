#include "core/output/explain/Page.h"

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
    case Outcome::Passed: return {"✓", Ink::Good};
    case Outcome::Failed: return {"✗", Ink::Bad};
    case Outcome::Undecided: return {"?", Ink::Unsure};
    case Outcome::Caution: return {"!", Ink::Unsure};
    case Outcome::Info: break;
    }
    return {"·", Ink::Muted};
}

void Page::heading(Text title)
{
    emptyLine();
    line({{std::string(title), Ink::Strong}});
}

void Page::emptyLine()
{
    if (!m_text.empty() && !m_text.ends_with("\n\n"))
        m_text += '\n';
}

void Page::line(const std::vector<Span>& spans)
{
    m_text.append(m_indent, ' ');
    for (const Span& span : spans)
        put(forTerminal(span.text), span.ink);
    m_text += '\n';
}

void Page::paragraph(const Span& lead, const std::vector<Span>& spans)
{
    const std::string opening = forTerminal(lead.text);
    const std::size_t margin = m_indent + displayWidth(opening);
    m_text.append(m_indent, ' ');
    put(opening, lead.ink);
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
            put(word, span.ink);
            column += width;
        }
    }
    m_text += '\n';
}

void Page::code(Text lines)
{
    block(lines, [](Text) { return Ink::Plain; });
}

void Page::diff(Text lines)
{
    block(lines, [](Text line) {
        if (line.starts_with("--- ") || line.starts_with("+++ ") || line.starts_with("@@"))
            return Ink::Muted;
        return line.starts_with('+') ? Ink::Good : line.starts_with('-') ? Ink::Bad : Ink::Plain;
    });
}

void Page::put(Text escaped, Ink ink)
{
    constexpr Text sequences[] = {"", "\x1b[1m", "\x1b[2m", "\x1b[32m", "\x1b[31m", "\x1b[33m"};
    if (m_colouring == Colouring::None || ink == Ink::Plain || escaped.empty())
        m_text += escaped;
    else
        m_text.append(sequences[std::to_underlying(ink)]).append(escaped).append("\x1b[0m");
}

void Page::block(Text lines, Ink (*inkOf)(Text))
{
    const std::string escaped = forTerminalBlock(lines);
    for (Text rest = escaped; !rest.empty();) {
        const Text line = takeUntil(rest, '\n');
        m_text.append(line.empty() ? 0 : m_indent + 2 * kStep, ' ');
        put(line, inkOf(line));
        m_text += '\n';
    }
}

} // namespace propscope::report
