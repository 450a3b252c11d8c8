#include "ui/catalog/Catalog.h"

#include "core/checks/Checks.h"
#include "core/model/Parallel.h"

#include <unordered_map>

namespace propscope::ui {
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

Catalog::Catalog(ProjectPtr project, int jobs)
    : m_project(std::move(project)), m_byModule(*m_project, Grouping::Module),
      m_byInheritance(*m_project, Grouping::Inheritance)
{
    judgeRows(jobs);
    rankRows(jobs);
    check(jobs);
    addUp();
}

std::span<const PropertyRow> Catalog::rowsOf(const Type& type) const
{
    const std::size_t index = indexOf(type);
    return rows().subspan(m_firstRows[index], m_firstRows[index + 1] - m_firstRows[index]);
}

const TypeOutline& Catalog::outline(Grouping grouping) const
{
    return grouping == Grouping::Module ? m_byModule : m_byInheritance;
}

std::vector<Problem> Catalog::problems() const
{
    std::vector<Problem> all(m_project->problems().begin(), m_project->problems().end());
    all.insert(all.end(), m_findings.begin(), m_findings.end());
    return all;
}

void Catalog::judgeRows(int jobs)
{
    const std::span<const Type> types = m_project->types();
    m_firstRows.push_back(0);
    for (const Type& type : types)
        m_firstRows.push_back(m_firstRows.back() + type.properties.size() + type.plainMembers.size());
    m_rows.resize(m_firstRows.back());
    forEachInParallel(types.size(), jobs, [&](std::size_t index) {
        Subject subject{&types[index], {nullptr}};
        std::size_t next = m_firstRows[index];
        for (const auto members : {types[index].properties, types[index].plainMembers}) {
            for (const Property& member : members) {
                subject.path.front() = &member;
                m_rows[next++] = judgedRow(*m_project, subject);
            }
        }
    });
}

void Catalog::rankRows(int jobs)
{
    forEachInParallel(std::size(kRankedColumns), jobs,
                      [this](std::size_t index) { assignRanks(m_rows, kRankedColumns[index]); });
}

void Catalog::check(int jobs)
{
    auto findings = runChecks(*m_project, jobs);
    if (findings)
        m_findings = std::move(*findings);
    else
        m_findings = {{.id = findings.error().id(), .severity = Severity::Error, .message = findings.error()}};
}

void Catalog::addUp()
{
    m_totals.types = m_project->projectTypes().size();
    for (const Type& type : m_project->projectTypes())
        m_totals.properties += type.properties.size();
    for (const auto list : {m_project->problems(), std::span<const Problem>(m_findings)}) {
        m_totals.errors += std::ranges::count(list, Severity::Error, &Problem::severity);
        m_totals.warnings += std::ranges::count(list, Severity::Warning, &Problem::severity);
    }
}

} // namespace propscope::ui
