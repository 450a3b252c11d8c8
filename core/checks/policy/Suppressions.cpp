#include "core/checks/policy/Suppressions.h"

#include <map>
#include <set>

namespace propscope::checks {
namespace {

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
    // These leave no declaration, so the member is taken to follow on the next line unless another macro does.
    std::set<Line> orphans;
    for (const Diagnostic& found : contents.diagnostics) {
        if (found.id == "property-in-plain-type" || found.id == "macro-in-skipped-block")
            orphans.insert(found.line);
    }
    for (const Line macro : orphans) {
        if (const Line next{macro.number + 1}; !orphans.contains(next))
            lines.emplace(next, macro);
    }
    return lines;
}

class FileSuppressions {
public:
    explicit FileSuppressions(const SourceFile& file)
        : m_macroLines(file.contents->format == Format::Header ? macroLinesOf(*file.contents) : MacroLines())
    {
    }

    void add(Text id, Line line) { m_covered.emplace(id, startOf(line)); }
    bool covers(Text id, Line line) const { return m_covered.contains({id, startOf(line)}); }

private:
    Line startOf(Line line) const
    {
        const auto found = m_macroLines.find(line);
        return found == m_macroLines.end() ? line : found->second;
    }

    MacroLines m_macroLines;
    std::set<std::pair<Text, Line>> m_covered;
};

} // namespace

void dropSuppressed(const Project& project, std::vector<Problem>& problems)
{
    std::map<const SourceFile*, FileSuppressions> files;
    for (const LocatedFact& comment : project.facts(FactKind::Suppression))
        files.try_emplace(comment.file, *comment.file).first->second.add(comment->subject, comment->line);
    std::erase_if(problems, [&files](const Problem& problem) {
        const auto file = files.find(problem.location.file);
        return file != files.end() && file->second.covers(problem.id, problem.location.line);
    });
}

} // namespace propscope::checks
