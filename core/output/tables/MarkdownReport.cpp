#include "core/base/Escaping.h"
#include "core/output/stream/Summary.h"
#include "core/output/tables/Sections.h"
#include "core/output/tables/Tables.h"

namespace propscope::report {
namespace {

std::string markdownPreamble(const Contents& contents)
{
    const Summary summary(contents);
    std::string text = concat("# ", forMarkdown(contents.project.info().name), ": property report\n\n",
                              forMarkdown(summary.engine), ". ", summary.totals, "\n\n");
    if (!summary.selection.empty())
        text += forMarkdown(summary.selection) + "\n\n";
    text += "| Column | Question | ✓ yes | ✗ no | ? unknown |\n|---|---|--:|--:|--:|\n";
    for (const QuestionInfo& info : allQuestions()) {
        text += concat("| ", info.label.english(), " | ", info.description.english(), " |");
        for (const Verdict verdict : {Verdict::Yes, Verdict::No, Verdict::Unknown})
            text += concat(" ", std::to_string(summary.count(info.question, verdict)), " |");
        text += '\n';
    }
    return text;
}

std::string markdownTableHead()
{
    std::string titles = "| Property | Type |";
    std::string rule = "|---|---|";
    for (const QuestionInfo& info : allQuestions()) {
        titles += concat(" ", info.label.english(), " |");
        rule += ":-:|";
    }
    return concat("\n", titles, " Flags |\n", rule, "---|\n");
}

void appendMarkdownRow(std::string& text, Text name, const Row& row)
{
    text += concat("| ", forMarkdown(name), " | ", forMarkdown(declaredType(*row.property)), " |");
    for (const QuestionInfo& info : allQuestions()) {
        const Verdict verdict = row.verdicts[info.question];
        text += verdict == Verdict::Yes ? " ✓ |" : verdict == Verdict::No ? " ✗ |" : " ? |";
    }
    text += concat(" ", row.property->reflected ? flagNames(row.property->flags) : "*no UPROPERTY*", " |\n");
}

void writeMarkdownProblems(const Contents& contents, ReportStream& stream)
{
    const std::vector<const Problem*> problems = problemsOf(contents);
    if (!problems.empty())
        stream.write("\n## Findings\n\n| Severity | Where | What | Id |\n|---|---|---|---|\n");
    stream.writeItems({problems.size()}, [&](std::size_t index, std::string& text) {
        const Problem& problem = *problems[index];
        text += concat("| ", severityId(problem.severity), " | ", forMarkdown(problem.location.toString()), " | ",
                       forMarkdown(problem.message.english()), " | ", forMarkdown(problem.id), " |\n");
    });
}

} // namespace

void writeMarkdownReport(const Contents& contents, ReportStream& stream)
{
    stream.write(markdownPreamble(contents));
    writeMarkdownProblems(contents, stream);

    const Sections sections(contents.rows);
    const std::string tableHead = markdownTableHead();
    stream.write(contents.rows.empty() ? "" : "\n## Properties\n");
    stream.writeItems({.itemCount = contents.rows.size(), .progress = Pass::Progress::Advances},
                      [&](std::size_t index, std::string& text) {
                          const Row& row = contents.rows[index];
                          if (sections.startsAt(index)) {
                              if (sections.byType())
                                  text += concat("\n### ", forMarkdown(typeHeading(*row.object)), "\n\nIn ",
                                                 forMarkdown(typeCaption(contents.project, *row.object)), "\n");
                              text += tableHead;
                          }
                          appendMarkdownRow(text, sections.nameOf(row), row);
                      });
    stream.write(contents.named.empty() ? "" : "\n## Types and functions\n\n");
    for (const NamedMatch& match : contents.named)
        stream.write(concat("- ", forMarkdown(namedMatchLine(match)), "\n"));
}

} // namespace propscope::report
