#include "core/readers/ini/IniReader.h"

#include "core/model/IniValue.h"

namespace propscope {
namespace {

IniAction actionOfSign(char sign)
{
    switch (sign) {
    case '+': return IniAction::AddUnique;
    case '.': return IniAction::Add;
    case '-': return IniAction::Remove;
    case '!': return IniAction::Forget;
    case '^': return IniAction::Empty;
    case '@':
    case '*': return IniAction::IdentifyBy;
    default: return IniAction::Set;
    }
}

/// Appends a line without its comment and its braces, and returns by how much it deepens those.
int appendWithoutBraces(Text line, std::string& statement)
{
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (!quoted && line.substr(at).starts_with("//"))
            break;
        if (!quoted && (c == '{' || c == '}')) {
            depth += c == '{' ? 1 : -1;
            continue;
        }
        statement += c;
        if (quoted && c == '\\' && at + 1 < line.size())
            statement += line[++at];
        else if (c == '"')
            quoted = !quoted;
    }
    return depth;
}

class IniParser {
public:
    explicit IniParser(Text text) : m_position{text} {}

    FileContents run()
    {
        while (!m_position.rest.empty()) {
            const Line line{m_position.linesTaken + 1};
            const std::string statement = takeStatement(line);
            addStatement(trimmed(statement), line);
        }
        closeSection();
        return std::move(m_contents);
    }

private:
    struct Position {
        Text rest;
        std::uint32_t linesTaken = 0;
    };

    /// Empty for a comment.
    Text takeLine()
    {
        ++m_position.linesTaken;
        const Text line = trimmed(takeUntil(m_position.rest, '\n'));
        return line.starts_with(';') ? Text() : line;
    }

    std::string takeStatement(Line line)
    {
        const Position start = m_position;
        std::string statement;
        int depth = 0;
        for (bool goesOn = true; goesOn && !m_position.rest.empty();) {
            depth += appendWithoutBraces(takeLine(), statement);
            const bool escapedEnd = statement.ends_with('\\');
            if (escapedEnd)
                statement.pop_back();
            goesOn = escapedEnd || (depth > 0 && m_joinsBraces);
            statement += ' ';
        }
        if (depth <= 0 || !m_joinsBraces)
            return statement;
        m_contents.diagnostics.emplace_back(
            Severity::Warning, line,
            Phrase("ini-unclosed-brace", "This { is never closed, so the engine takes the rest of the file for one "
                                         "value. Close it, or put the value in quotes."));
        m_joinsBraces = false;
        m_position = start;
        return takeStatement(line);
    }

    void addStatement(Text statement, Line line)
    {
        if (statement.starts_with('[') && statement.ends_with(']')) {
            closeSection();
            m_contents.sections.push_back(
                {.name = m_contents.pool.keep(trimmed(statement.substr(1, statement.size() - 2))), .line = line});
        } else if (statement.starts_with('[')) {
            m_contents.diagnostics.emplace_back(
                Severity::Warning, line,
                Phrase("ini-bad-heading", "This heading does not end in ], so the lines below it still belong to the "
                                          "section above. Put nothing after the ], not even a comment."));
        } else if (!statement.empty() && !m_contents.sections.empty()) {
            m_lines.push_back(lineOf(statement, line));
        }
    }

    IniLine lineOf(Text statement, Line line)
    {
        Pool& pool = m_contents.pool;
        if (!statement.contains('='))
            return {.key = pool.keep(statement), .line = line, .action = IniAction::None};
        const IniAction action = actionOfSign(statement.front());
        statement.remove_prefix(action == IniAction::Set ? 0 : 1);
        const Text key = trimmed(takeUntil(statement, '='));
        return {pool.keep(key), pool.keep(unquotedIniValue(trimmed(statement))), line, action};
    }

    void closeSection()
    {
        if (!m_contents.sections.empty())
            m_contents.sections.back().lines = m_contents.pool.keep(m_lines);
        m_lines.clear();
    }

    FileContents m_contents{.format = Format::Ini};
    Position m_position;
    std::vector<IniLine> m_lines;
    /// Off after an unclosed brace, so that the rest of the file is searched for a closing one only once.
    bool m_joinsBraces = true;
};

} // namespace

FileContents readIni(Text text)
{
    return IniParser(text).run();
}

} // namespace propscope
