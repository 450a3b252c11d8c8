#include "core/base/Escaping.h"
#include "core/base/Utf8.h"
#include "core/output/stream/Summary.h"
#include "core/output/tables/Sections.h"
#include "core/output/tables/Tables.h"
#include "core/output/tables/VerdictColumns.h"

namespace propscope::report {
namespace {

/// Wide enough for the longest name, within reason.
std::size_t nameColumnWidth(const Contents& contents, const Sections& sections)
{
    constexpr std::size_t widest = 48;
    std::size_t width = Text("Property").size();
    for (const Row& row : contents.rows)
        width = std::max(width, displayWidth(sections.nameOf(row)));
    return std::min(width, widest) + 2;
}

std::string plainPreamble(const Contents& contents)
{
    const Summary summary(contents);
    std::string text = concat(forTerminal(contents.project.info().name), ", ", forTerminal(summary.engine), "\n",
                              summary.totals, "\n");
    if (!summary.selection.empty())
        text += forTerminal(summary.selection) + '\n';
    return contents.rows.empty() ? text : concat(text, "\n", verdictLegend());
}

} // namespace

void writePlainReport(const Contents& contents, ReportStream& stream)
{
    const Sections sections(contents.rows);
    const std::size_t width = nameColumnWidth(contents, sections);
    const std::string titles = concat("  ", padded("Property", width), verdictTitles(), " Type\n");
    stream.write(plainPreamble(contents));
    stream.writeItems({.itemCount = contents.rows.size(), .progress = Pass::Progress::Advances},
                      [&](std::size_t index, std::string& text) {
                          const Row& row = contents.rows[index];
                          if (sections.startsAt(index)) {
                              text += '\n';
                              if (sections.byType())
                                  text += forTerminal(concat(typeHeading(*row.object), "  ",
                                                             typeCaption(contents.project, *row.object))) +
                                          '\n';
                              text += titles;
                          }
                          text += concat("  ", padded(forTerminal(sections.nameOf(row)), width),
                                         verdictCells(row.verdicts), " ", forTerminal(declaredType(*row.property)),
                                         row.property->reflected ? "\n" : "  (no UPROPERTY)\n");
                      });

    stream.write(contents.named.empty() ? "" : "\nTypes and functions\n");
    for (const NamedMatch& match : contents.named)
        stream.write(concat("  ", forTerminal(namedMatchLine(match)), "\n"));

    const std::vector<const Problem*> problems = problemsOf(contents);
    stream.write(problems.empty() ? "" : "\nProblems\n");
    stream.writeItems({problems.size()}, [&](std::size_t index, std::string& text) {
        text += concat("  ", forTerminal(problemLine(*problems[index])), "\n");
    });
}

} // namespace propscope::report
