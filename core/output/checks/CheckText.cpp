#include "core/base/Escaping.h"
#include "core/checks/Checks.h"
#include "core/edits/Fix.h"
#include "core/output/checks/CheckOutput.h"
#include "core/output/tables/VerdictColumns.h"

#include <map>

namespace propscope::checks {
namespace {

constexpr std::size_t kLongestShownLine = 240;
constexpr std::size_t kGutterWidth = 6;
constexpr std::size_t kRepeatsShown = 5;

std::string styled(Text text, Text code, Colouring colouring)
{
    return colouring == Colouring::Ansi ? concat("\x1b[", code, "m", text, "\x1b[0m") : std::string(text);
}

Text colourOf(Severity severity)
{
    return severity == Severity::Error ? "1;31" : severity == Severity::Warning ? "1;35" : "1;36";
}

/// Gives the lines of one file at a time, in rising order.
class LineCursor {
public:
    explicit LineCursor(const SourceLoader& load) : m_load(load) {}

    Text at(Location where)
    {
        if (!where.file || !where.line.known())
            return {};
        if (where.file != m_file || where.line < m_line) {
            m_file = where.file;
            m_text = m_load(*m_file);
            m_rest = m_text;
            m_line = {};
        }
        for (; m_line < where.line; ++m_line.number) {
            if (m_rest.empty())
                return {};
            m_current = trimmed(takeUntil(m_rest, '\n'));
        }
        return m_current;
    }

private:
    const SourceLoader& m_load;
    const SourceFile* m_file = nullptr;
    std::string m_text;
    Text m_rest;
    Text m_current;
    Line m_line;
};

std::string shortened(Text line)
{
    if (line.size() <= kLongestShownLine)
        return std::string(line);
    std::size_t end = kLongestShownLine;
    while (end > 0 && (static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U)
        --end;
    return concat(line.substr(0, end), "...");
}

/// The source line, with the subject's name underlined.
std::string quotedLine(const Problem& problem, Text line, Colouring colouring)
{
    std::string shown = forTerminal(shortened(line));
    const Text name = Text(problem.subject).substr(problem.subject.rfind(':') + 1);
    for (std::size_t at = name.empty() ? Text::npos : shown.find(name); at != Text::npos;
         at = shown.find(name, at + 1)) {
        const bool isWholeWord =
            (at == 0 || !isNameCharacter(shown[at - 1])) && !isNameCharacter(shown[at + name.size()]);
        if (isWholeWord) {
            shown.replace(at, name.size(), styled(name, concat("4;", colourOf(problem.severity)), colouring));
            break;
        }
    }
    const std::string number = std::to_string(problem.location.line.number);
    return concat(std::string(kGutterWidth - std::min(kGutterWidth, number.size()), ' '), number, " | ", shown, "\n");
}

std::string severityLabel(Severity severity, Colouring colouring)
{
    return styled(concat(severityId(severity), ":"), colourOf(severity), colouring);
}

/// Indented, so that a log matcher does not take them for findings.
std::string linesBelow(const Problem& problem, Colouring colouring)
{
    const std::string indent(kGutterWidth + 1, ' ');
    std::string text;
    for (const auto& [location, message] : problem.related)
        text += concat(indent, "see ", forTerminal(location.toString()), " - ", forTerminal(message.english()), "\n");
    if (problem.fix)
        text +=
            concat(indent, styled("fix:", "1;32", colouring), " ", forTerminal(problem.fix->message.english()), "\n");
    return text;
}

} // namespace

std::string problemsAsText(std::span<const Problem> problems, const SourceLoader& load, Colouring colouring,
                           Repeats repeats)
{
    std::string text;
    std::map<std::pair<Text, Severity>, std::size_t> counts;
    LineCursor lines(load);
    for (const Problem& problem : problems) {
        const bool folds = repeats == Repeats::Folded && problem.severity != Severity::Error;
        if (folds && ++counts[{problem.id, problem.severity}] > kRepeatsShown)
            continue;
        if (problem.location.file)
            text += styled(forTerminal(problem.location.toString()) + ":", "1", colouring) + " ";
        text += concat(severityLabel(problem.severity, colouring), " ", forTerminal(problem.message.english()), " [",
                       forTerminal(problem.id), "]\n");
        if (const Text line = lines.at(problem.location); !line.empty())
            text += quotedLine(problem, line, colouring);
        text += linesBelow(problem, colouring);
    }
    for (const auto& [check, count] : counts) {
        if (count > kRepeatsShown)
            text += concat(severityLabel(check.second, colouring), " ", std::to_string(count - kRepeatsShown),
                           " more of this kind, ", std::to_string(count), " in all; --all lists them. [",
                           forTerminal(check.first), "]\n");
    }
    return text;
}

std::string checkListAsText()
{
    constexpr std::size_t idWidth = 30;
    constexpr std::size_t severityWidth = 9;
    std::string text;
    for (const CheckInfo& check : allChecks())
        text += concat(report::padded(check.id, idWidth), report::padded(severityId(check.severity), severityWidth),
                       check.title.english(), "\n");
    return text;
}

} // namespace propscope::checks
