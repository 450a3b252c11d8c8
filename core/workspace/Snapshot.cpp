#include "core/workspace/Snapshot.h"

#include "core/base/Parallel.h"
#include "core/checks/Checks.h"
#include "core/workspace/editing/Triage.h"

namespace propscope {

Snapshot::Snapshot(ProjectPtr project, int jobs, const Snapshot* earlier)
    : m_project(std::move(project)), m_builtInRows(*m_project)
{
    const std::function<void()> tasks[] = {[&] { judgeRows(jobs); }, [&] { outlineTypes(earlier); },
                                           [&] { check(jobs); }};
    forEachInParallel(std::size(tasks), jobs, [&tasks](std::size_t index) { tasks[index](); });
    addUp();
}

std::span<const PropertyRow> Snapshot::rowsOf(const Type& type) const
{
    if (type.isBuiltIn())
        return m_builtInRows.of(type);
    const std::size_t index = indexOf(type);
    return rows().subspan(m_firstRows[index], m_firstRows[index + 1] - m_firstRows[index]);
}

const TypeOutline& Snapshot::outline(Grouping grouping) const
{
    return m_outlines[std::to_underlying(grouping)];
}

void Snapshot::outlineTypes(const Snapshot* earlier)
{
    for (const Grouping grouping : {Grouping::Module, Grouping::Inheritance})
        m_outlines.emplace_back(*m_project, grouping, earlier ? &earlier->outline(grouping) : nullptr);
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
    rankRows(m_rows, jobs);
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
    m_acceptedCount = dropAccepted(*m_project, m_problems);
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
