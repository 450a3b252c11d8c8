#include "core/workspace/Snapshot.h"

#include "core/base/Parallel.h"
#include "core/checks/Checks.h"

#include <unordered_map>

namespace propscope {
namespace {

struct RankedColumn {
    Text (*text)(const PropertyRow&);
    std::uint32_t SortRanks::* rank;
};

constexpr RankedColumn kRankedColumns[] = {
    {[](const PropertyRow& row) { return row.name; }, &SortRanks::name},
    {[](const PropertyRow& row) { return row.property->typeName; }, &SortRanks::type},
    {[](const PropertyRow& row) { return row.owner->name(); }, &SortRanks::owner},
};

void assignRanks(std::vector<PropertyRow>& rows, const RankedColumn& column)
{
    std::unordered_map<Text, std::uint32_t> ranks;
    std::vector<Text> distinct;
    for (const PropertyRow& row : rows) {
        if (ranks.try_emplace(column.text(row)).second)
            distinct.push_back(column.text(row));
    }
    std::ranges::sort(distinct, comesFirstAlphabetically);
    for (std::uint32_t rank = 0; rank < distinct.size(); ++rank)
        ranks[distinct[rank]] = rank;
    for (PropertyRow& row : rows)
        row.ranks.*column.rank = ranks[column.text(row)];
}

} // namespace

Snapshot::Snapshot(ProjectPtr project, int jobs) : m_project(std::move(project))
{
    const std::function<void()> tasks[] = {[&] { judgeRows(jobs); }, [&] { outlineTypes(); }, [&] { check(jobs); }};
    forEachInParallel(std::size(tasks), jobs, [&tasks](std::size_t index) { tasks[index](); });
    addUp();
}

std::span<const PropertyRow> Snapshot::rowsOf(const Type& type) const
{
    const std::size_t index = indexOf(type);
    return rows().subspan(m_firstRows[index], m_firstRows[index + 1] - m_firstRows[index]);
}

const TypeOutline& Snapshot::outline(Grouping grouping) const
{
    return m_outlines[std::to_underlying(grouping)];
}

void Snapshot::outlineTypes()
{
    for (const Grouping grouping : {Grouping::Module, Grouping::Inheritance})
        m_outlines.emplace_back(*m_project, grouping);
}

void Snapshot::judgeRows(int jobs)
{
    const std::span<const Type> types = m_project->types();
    m_firstRows.push_back(0);
    for (const Type& type : types)
        m_firstRows.push_back(m_firstRows.back() + type.properties.size() + type.plainMembers.size());
    const std::vector<JudgedRow> judged = judgeTypes(*m_project, types, jobs);
    m_rows.resize(judged.size());
    constexpr std::size_t rowsPerRun = 512;
    forEachRunInParallel(judged.size(), rowsPerRun, jobs, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at)
            m_rows[at] = propertyRowOf(*m_project, judged[at].subject(), judged[at].verdicts);
    });
    forEachInParallel(std::size(kRankedColumns), jobs,
                      [this](std::size_t index) { assignRanks(m_rows, kRankedColumns[index]); });
}

void Snapshot::check(int jobs)
{
    auto findings = runChecks(*m_project, jobs);
    if (findings)
        m_findings = std::move(*findings);
    else
        m_findings = {{.id = findings.error().id(), .severity = Severity::Error, .message = findings.error()}};
    m_problems = ratedReadingProblems(*m_project);
    m_problems.insert(m_problems.end(), m_findings.begin(), m_findings.end());
}

void Snapshot::addUp()
{
    m_totals.types = m_project->projectTypes().size();
    for (const Type& type : m_project->projectTypes())
        m_totals.properties += type.properties.size();
    m_totals.errors = std::ranges::count(m_problems, Severity::Error, &Problem::severity);
    m_totals.warnings = std::ranges::count(m_problems, Severity::Warning, &Problem::severity);
}

} // namespace propscope
