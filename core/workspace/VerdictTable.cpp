#include "core/workspace/VerdictTable.h"

#include "core/base/Parallel.h"
#include "core/rules/Rules.h"

namespace propscope {
namespace {

std::vector<JudgedRow> judged(std::vector<JudgedRow> rows, const Project& project, int jobs)
{
    constexpr std::size_t rowsPerRun = 512;
    const Overlay overlay(project);
    forEachRunInParallel(rows.size(), rowsPerRun, jobs, [&](std::size_t begin, std::size_t end) {
        Subject own{nullptr, {nullptr}};
        // One rule at a time, whose code then stays in the processor's cache.
        for (const QuestionGroup& group : questionGroups()) {
            for (JudgedRow& row : std::span(rows).subspan(begin, end - begin)) {
                own.object = row.object;
                own.path.front() = row.property;
                row.verdicts.add(group.judge(overlay, row.given ? *row.given : own));
            }
        }
    });
    return rows;
}

} // namespace

std::vector<JudgedRow> judgeTypes(const Project& project, std::span<const Type> types, int jobs)
{
    std::size_t count = 0;
    for (const Type& type : types)
        count += type.properties.size() + type.plainMembers.size();
    std::vector<JudgedRow> rows;
    rows.reserve(count);
    for (const Type& type : types) {
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& property : members)
                rows.push_back({&type, &property});
        }
    }
    return judged(std::move(rows), project, jobs);
}

std::vector<JudgedRow> judgeSubjects(const Project& project, std::span<const Subject> subjects, int jobs)
{
    std::vector<JudgedRow> rows;
    rows.reserve(subjects.size());
    for (const Subject& subject : subjects)
        rows.push_back({subject.object, &subject.leaf(), &subject});
    return judged(std::move(rows), project, jobs);
}

} // namespace propscope
