#pragma once

#include "core/output/explain/Explain.h"
#include "core/rules/Explanation.h"

namespace propscope::report {

enum class Style : std::uint8_t { Plain, Strong, Muted, Good, Bad, Unsure };

/// A sign of one column that opens a paragraph.
struct Bullet {
    Text sign;
    Style style = Style::Plain;
};

Bullet bulletOf(Verdict verdict);
Bullet bulletOf(Outcome outcome);

struct Span {
    std::string text;
    Style style = Style::Plain;
};

/// Text for a terminal: indented, wrapped and perhaps coloured. Everything put on it is escaped.
class TerminalText {
public:
    /// Indents what is written while it lives.
    class Indent {
    public:
        explicit Indent(TerminalText& out) : m_out(out) { m_out.m_indent += kStep; }
        Indent(const Indent&) = delete;
        Indent& operator=(const Indent&) = delete;
        ~Indent() { m_out.m_indent -= kStep; }

    private:
        TerminalText& m_out;
    };

    explicit TerminalText(Colouring colouring) : m_colouring(colouring) {}

    /// After an empty line.
    void heading(Text title);
    void emptyLine();
    /// One line, however long.
    void line(const std::vector<Span>& spans);
    /// Wrapped between words, with later lines indented past `lead`.
    void paragraph(const Span& lead, const std::vector<Span>& spans);
    void item(Bullet bullet, const std::vector<Span>& spans)
    {
        paragraph({concat(bullet.sign, " "), bullet.style}, spans);
    }
    void code(Text lines);
    void diff(Text lines);

    const std::string& text() const { return m_text; }

private:
    static constexpr std::size_t kStep = 2;
    static constexpr std::size_t kWidth = 100;

    void put(Text escaped, Style style);
    void block(Text lines, Style (*styleOf)(Text line));

    Colouring m_colouring;
    std::string m_text;
    std::size_t m_indent = 0;
};

} // namespace propscope::report
