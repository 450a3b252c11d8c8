#include "core/checks/policy/Suppressions.h"
#include "core/model/facts/Suppression.h"

#include <map>
#include <set>

namespace propscope::checks {
namespace {

constexpr Text kPlainPropertyId = "property-in-plain-type";
constexpr std::uint32_t kMostMacroLines = 8;

/// For each line of a declaration after that of its macro, the macro's line.
using MacroLines = std::map<Line, Line>;

MacroLines macroLinesOf(const FileContents& contents)
{
    MacroLines lines;
    const auto add = [&lines](const auto& declaration) {
        const Line macro = declaration.markup.line;
        // Further names of one UPROPERTY share its earlier lines, which are then there already.
        for (Line line = declaration.line; macro.known() && line > macro && lines.emplace(line, macro).second;)
            --line.number;
    };
    for (const TypeDecl& type : contents.types) {
        add(type);
        std::ranges::for_each(type.properties, add);
        std::ranges::for_each(type.functions, add);
    }
    return lines;
}

/// A UPROPERTY in a plain type leaves no declaration, only a diagnostic on the member's line.
std::set<Line> plainPropertyLinesOf(const FileContents& contents)
{
    std::set<Line> lines;
    for (const Diagnostic& found : contents.diagnostics) {
        if (found.id == kPlainPropertyId)
            lines.insert(found.line);
    }
    return lines;
}

class FileSuppressions {
public:
    explicit FileSuppressions(const SourceFile& file)
        : m_macroLines(file.contents->format == Format::Header ? macroLinesOf(*file.contents) : MacroLines()),
          m_plainProperties(plainPropertyLinesOf(*file.contents))
    {
    }

    void add(Text id, Line line)
    {
        const auto member = id == kPlainPropertyId ? m_plainProperties.lower_bound(line) : m_plainProperties.end();
        const bool isOnItsMacro = member != m_plainProperties.end() && member->number - line.number <= kMostMacroLines;
        m_covered.emplace(id, startOf(isOnItsMacro ? *member : line));
    }

    bool covers(Text id, Line line) const { return m_covered.contains({id, startOf(line)}); }

private:
    Line startOf(Line line) const
    {
        const auto found = m_macroLines.find(line);
        return found == m_macroLines.end() ? line : found->second;
    }

    MacroLines m_macroLines;
    std::set<Line> m_plainProperties;
    std::set<std::pair<Text, Line>> m_covered;
};

} // namespace

void dropSuppressed(const Project& project, std::vector<Problem>& problems)
{
    std::map<const SourceFile*, FileSuppressions> files;
    for (const auto& comment : project.facts<fact::Suppression>())
        files.try_emplace(comment.file, *comment.file).first->second.add(comment->checkId, comment->line);
    std::erase_if(problems, [&files](const Problem& problem) {
        const auto file = files.find(problem.location.file);
        return file != files.end() && file->second.covers(problem.id, problem.location.line);
    });
}

} // namespace propscope::checks
