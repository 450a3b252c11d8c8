#include "core/edits/Placement.h"

namespace propscope {
namespace {

/// Whole lines at the start of a line, or at the end of a text whose last line has no line end.
Replacement linesAt(Text text, std::size_t at, Text lines)
{
    return {Span::at(at), concat(lineStart(text, at) == at ? "" : "\n", indentedLines(lines, {}))};
}

Replacement linesAtEnd(Text text, Text lines)
{
    const bool endsInBlankLine = text.empty() || trimmed(text.substr(lineStart(text, text.size() - 1))).empty();
    return linesAt(text, text.size(), concat(endsInBlankLine ? "" : "\n", lines));
}

/// After the code, where UnrealHeaderTool does not make a tooltip of it, unless the line has a comment already.
Replacement commentOn(Text text, std::size_t start, Text comment)
{
    const Text line = text.substr(start, lineEnd(text, start) - start);
    if (line.contains("//") || line.contains("/*") || line.ends_with('\\'))
        return {Span::at(start), indentedLines(comment, indentAt(text, start))};
    return {Span::at(start + line.size()), concat(" ", comment)};
}

/// After the last unconditional include before the code. Nothing may follow a .generated.h file.
std::vector<Replacement> includeIn(Text text, const TextEdit& edit, std::size_t firstToken)
{
    const std::size_t code = lineStart(text, firstToken);
    std::optional<std::size_t> place;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); at = nextLineStart(text, at)) {
        const Text line = trimmed(text.substr(at, lineEnd(text, at) - at));
        const Text directive = line.starts_with('#') ? trimmed(line.substr(1)) : Text();
        depth += directive.starts_with("if") ? 1 : directive.starts_with("endif") ? -1 : 0;
        const bool isInclude = directive.starts_with("include") && directive.find_first_of("\"<") != Text::npos;
        if (depth > 0)
            continue;
        if (isInclude && (directive.contains(concat(edit.name, "\"")) || directive.contains(concat(edit.name, ">"))))
            return {};
        if (isInclude && directive.contains(".generated.h"))
            return {linesAt(text, at, edit.lines)};
        if (at < code && (isInclude || directive.starts_with("pragma once")))
            place = nextLineStart(text, at);
    }
    return {linesAt(text, place.value_or(0), edit.lines)};
}

/// A section may stand in a file more than once. The last has the last word.
Replacement linesInSection(Text text, const TextEdit& edit)
{
    const std::string header = concat("[", edit.name, "]");
    std::optional<std::size_t> place;
    bool isInside = false;
    for (std::size_t at = 0; at < text.size(); at = nextLineStart(text, at)) {
        const Text line = trimmed(text.substr(at, lineEnd(text, at) - at));
        if (line.starts_with('[') && line.ends_with(']'))
            isInside = equalsIgnoringCase(line, header);
        // A comment at the end of a section is usually about the next one.
        if (isInside && !line.empty() && !line.starts_with(';'))
            place = nextLineStart(text, at);
    }
    return place ? linesAt(text, *place, edit.lines) : linesAtEnd(text, concat(header, "\n", edit.lines));
}

EditPlacer::Found inExcerpt(Text text, std::size_t start, const TextEdit& edit)
{
    const std::size_t end = start + edit.excerpt.size();
    if (start >= text.size() || !text.substr(start).starts_with(edit.excerpt) || lineEnd(text, end) != end)
        return std::nullopt;
    std::vector<Replacement> replacements = edit.replacements;
    for (Replacement& replacement : replacements)
        replacement.span = Span::between(start + replacement.span.begin, start + replacement.span.end);
    return replacements;
}

} // namespace

EditPlacer::Found EditPlacer::place(const TextEdit& edit)
{
    if (edit.anchor == TextEdit::Anchor::Excerpt)
        return search(edit);
    const auto [entry, isNew] = m_found.try_emplace({edit.anchor, edit.line, edit.name, edit.lines});
    if (isNew)
        entry->second = search(edit);
    return entry->second;
}

EditPlacer::Found EditPlacer::search(const TextEdit& edit)
{
    std::optional<Replacement> found;
    switch (edit.anchor) {
    case TextEdit::Anchor::None: break;
    case TextEdit::Anchor::Excerpt: return inExcerpt(m_text, m_lines.of(edit.line), edit);
    case TextEdit::Anchor::Include: return includeIn(m_text, edit, m_code.firstToken());
    case TextEdit::Anchor::Comment:
        if (const std::size_t start = m_lines.of(edit.line); start < m_text.size())
            found = commentOn(m_text, start, edit.lines);
        break;
    case TextEdit::Anchor::FunctionEnd: found = m_code.atEndOfFunction(edit); break;
    case TextEdit::Anchor::TypeEnd: found = m_code.atEndOfType(edit); break;
    case TextEdit::Anchor::Method: found = m_code.beforeMethod(edit); break;
    case TextEdit::Anchor::FileEnd: found = linesAtEnd(m_text, edit.lines); break;
    case TextEdit::Anchor::IniSection: found = linesInSection(m_text, edit); break;
    }
    return found ? std::optional(std::vector{std::move(*found)}) : std::nullopt;
}

} // namespace propscope
