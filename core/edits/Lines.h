#pragma once

#include "core/model/Diagnostic.h"

// Offsets around a place in a text whose lines end in LF or CRLF.
namespace propscope {

constexpr std::size_t lineStart(Text text, std::size_t at)
{
    return text.substr(0, at).rfind('\n') + 1;
}

/// The end of the text if no line follows.
constexpr std::size_t nextLineStart(Text text, std::size_t at)
{
    const std::size_t feed = text.find('\n', at);
    return feed == Text::npos ? text.size() : feed + 1;
}

/// Before the line's LF or CRLF.
constexpr std::size_t lineEnd(Text text, std::size_t at)
{
    std::size_t end = std::min(text.find('\n', at), text.size());
    while (end > at && text[end - 1] == '\r')
        --end;
    return end;
}

constexpr std::size_t afterBlanks(Text text, std::size_t at)
{
    return std::min(text.find_first_not_of(" \t", at), text.size());
}

constexpr std::size_t beforeBlanks(Text text, std::size_t at)
{
    return text.substr(0, at).find_last_not_of(" \t") + 1;
}

constexpr Text indentAt(Text text, std::size_t at)
{
    const std::size_t start = lineStart(text, at);
    return text.substr(start, afterBlanks(text, start) - start);
}

/// Only spaces and tabs precede the place on its line.
constexpr bool startsLine(Text text, std::size_t at)
{
    return beforeBlanks(text, at) == lineStart(text, at);
}

/// Each line of `lines` after `indent` and before a line feed. Empty lines and directives are not indented.
inline std::string indentedLines(Text lines, Text indent)
{
    std::string result;
    while (!lines.empty()) {
        const Text line = takeUntil(lines, '\n');
        result += concat(line.empty() || line.starts_with('#') ? Text() : indent, line, "\n");
    }
    return result;
}

/// What follows an insertion before `at`: a new line where `at` starts one, else a space.
inline std::string gapAt(Text text, std::size_t at)
{
    return startsLine(text, at) ? concat("\n", indentAt(text, at)) : " ";
}

/// Where each line starts, for a text in which many places are looked up.
class LineStarts {
public:
    explicit LineStarts(Text text = {})
    {
        for (std::size_t feed = text.find('\n'); feed != Text::npos; feed = text.find('\n', feed + 1))
            m_starts.push_back(feed + 1);
    }

    /// npos if there is no such line.
    std::size_t of(Line line) const
    {
        return line.known() && line.number <= m_starts.size() ? m_starts[line.number - 1] : Text::npos;
    }
    Line lineAt(std::size_t at) const
    {
        return {static_cast<std::uint32_t>(std::ranges::upper_bound(m_starts, at) - m_starts.begin())};
    }

private:
    std::vector<std::size_t> m_starts{0};
};

} // namespace propscope
