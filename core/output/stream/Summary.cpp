#include "core/output/stream/Summary.h"

#include <unordered_set>

namespace propscope::report {
namespace {

Message selectionOf(const ReportOptions& options)
{
    if (!options.filter.empty())
        return {Phrase("report-filtered", "Only the rows that match: %1"), options.filter.text()};
    return options.rows ? Message(Phrase("report-of-view", "Only the rows of the exported view.")) : Message();
}

} // namespace

Summary::Summary(const Contents& contents)
    : engine(engineLine(contents.project).english()), selection(selectionOf(contents.options).english())
{
    std::unordered_set<const Type*> objects;
    std::size_t reflected = 0;
    for (const Row& row : contents.rows) {
        objects.insert(row.object);
        if (!row.property->reflected)
            continue;
        ++reflected;
        for (const QuestionInfo& info : allQuestions())
            ++m_counts[std::to_underlying(info.question)][std::to_underlying(row.verdicts[info.question])];
    }
    const std::size_t types = contents.isPartial() ? objects.size() : contents.project.projectTypes().size();
    totals = Message(Phrase("report-totals", "Types: %1. Properties: %2. Members without UPROPERTY: %3."), types,
                     reflected, contents.rows.size() - reflected)
                 .english();
}

Message engineLine(const Project& project)
{
    const std::string version = project.version().toString();
    const Message& source = project.info().versionSource;
    if (source.empty())
        return {Phrase("engine-line", "UE %1"), version};
    return {Phrase("engine-line-with-source", "UE %1 (%2)"), version, source};
}

std::string problemLine(const Problem& problem)
{
    const std::string place = problem.location.toString();
    return concat(place, place.empty() ? "" : ": ", severityId(problem.severity), ": ", problem.message.english(), " [",
                  problem.id, "]");
}

std::vector<const Problem*> problemsOf(const Contents& contents)
{
    std::vector<const Problem*> problems;
    for (const auto list : {contents.project.problems(), std::span<const Problem>(contents.options.findings)}) {
        for (const Problem& problem : list)
            problems.push_back(&problem);
    }
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace propscope::report
