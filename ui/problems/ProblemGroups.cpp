#include "ui/problems/ProblemGroups.h"

#include "core/base/QtText.h"
#include "core/checks/Checks.h"

#include <QCoreApplication>
#include <QStringList>

#include <unordered_map>

namespace propscope::ui {
namespace {

Text pathOfProblem(const Problem& problem)
{
    return problem.location.file ? Text(problem.location.file->path) : Text();
}

bool holdsAllWords(const Problem& problem, const QStringList& words)
{
    if (words.isEmpty())
        return true;
    const QString text = problem.message.translated() +
                         toQString(concat(" ", problem.subject, " ", pathOfProblem(problem), " ", problem.id));
    return std::ranges::all_of(words,
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

const std::unordered_map<Text, Phrase>& checkTitles()
{
    static const auto titles = [] {
        std::unordered_map<Text, Phrase> byId;
        for (const CheckInfo& check : allChecks())
            byId.emplace(check.id, check.title);
        return byId;
    }();
    return titles;
}

} // namespace

QString titleOfCheck(Text id)
{
    const auto title = checkTitles().find(id);
    return title == checkTitles().end()
               ? QCoreApplication::translate("ProblemsPanel", "Found while reading the project")
               : title->second.translated();
}

ProblemGroups groupProblems(const std::shared_ptr<const ProblemList>& list, const ProblemFilter& filter,
                            const Cancelled& cancelled)
{
    const bool byFile = filter.grouping == ProblemGrouping::ByFile;
    const auto titleOf = [&](Text key) {
        if (!byFile)
            return titleOfCheck(key);
        return key.empty() ? QCoreApplication::translate("ProblemsPanel", "The project as a whole") : toQString(key);
    };

    const QStringList words = filter.text.simplified().split(u' ', Qt::SkipEmptyParts);
    ProblemGroups result{list};
    std::unordered_map<Text, std::size_t> places;
    for (const Problem& problem : list->problems) {
        if (cancelled && cancelled())
            return {};
        if (!filter.severities.has(problem.severity) || !holdsAllWords(problem, words))
            continue;
        const Text key = byFile                               ? pathOfProblem(problem)
                         : checkTitles().contains(problem.id) ? Text(problem.id)
                                                              : Text();
        const auto [place, isNew] = places.try_emplace(key, result.groups.size());
        if (isNew)
            result.groups.push_back({key, titleOf(key)});
        ProblemGroup& group = result.groups[place->second];
        group.problems.push_back(&problem);
        group.worst = std::max(group.worst, problem.severity);
        ++result.problemCount;
    }
    // A file's problems stay in the order of its lines.
    for (ProblemGroup& group : byFile ? std::span<ProblemGroup>() : result.groups)
        std::ranges::stable_sort(group.problems, std::greater(), &Problem::severity);
    std::ranges::sort(result.groups, [](const ProblemGroup& a, const ProblemGroup& b) {
        return a.worst != b.worst ? a.worst > b.worst : a.key < b.key;
    });
    return result;
}

} // namespace propscope::ui
