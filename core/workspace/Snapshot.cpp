#include "core/workspace/Snapshot.h"

#include "core/base/Parallel.h"
#include "core/checks/Checks.h"
#include "core/workspace/editing/Triage.h"

namespace propscope {

Snapshot::Snapshot(ProjectPtr project, int jobs, const Snapshot* earlier)
    : m_project(std::move(project)), m_builtInRows(*m_project)
{
    if (earlier)
        m_spareRows = earlier->m_spareRows;
    const std::optional<TypeMarks> changed = earlier ? typesAffectedSince(*earlier) : std::nullopt;
    const TypeMarks affected = changed.value_or(TypeMarks(m_project->types().size(), true));
    const Snapshot* reused = changed ? earlier : nullptr;
    const std::function<void()> tasks[] = {[&] { judgeRows(reused, affected, jobs); },
                                           [&] { check(reused, affected, jobs); }, [&] { outlineTypes(earlier); }};
    forEachInParallel(std::size(tasks), jobs, [&tasks](std::size_t index) { tasks[index](); });
    addUp();
}

std::optional<TypeMarks> Snapshot::typesAffectedSince(const Snapshot& earlier)
{
    if (!m_project->hasSameTypesAs(*earlier.m_project))
        return std::nullopt;
    TypeGraph graph = earlier.m_graph ? *earlier.m_graph : TypeGraph(*earlier.m_project);
    std::optional<TypeMarks> affected = graph.follow(*earlier.m_project, *m_project);
    if (affected)
        m_graph = std::move(graph);
    return affected;
}

std::span<const PropertyRow> Snapshot::rowsOf(const Type& type) const
{
    if (!liesIn(&type, m_project->types()))
        return m_builtInRows.of(type);
    const std::size_t index = indexOf(type);
    return rows().subspan(m_firstRows[index], m_firstRows[index + 1] - m_firstRows[index]);
}

Snapshot::LazyOutline& Snapshot::slotOf(Grouping grouping, BuiltInTypes builtIn) const
{
    return m_outlines[std::to_underlying(grouping)][std::to_underlying(builtIn)];
}

const TypeOutline& Snapshot::outline(Grouping grouping, BuiltInTypes builtIn) const
{
    LazyOutline& slot = slotOf(grouping, builtIn);
    std::call_once(slot.once, [&] {
        if (!slot.outline)
            slot.outline.emplace(*m_project, grouping, builtIn);
        slot.isMade = true;
    });
    return *slot.outline;
}

void Snapshot::outlineTypes(const Snapshot* earlier)
{
    if (!earlier) {
        outline(Grouping::Module, BuiltInTypes::LeftOut);
        return;
    }
    for (const Grouping grouping : {Grouping::Module, Grouping::Inheritance}) {
        const bool listed = earlier->slotOf(grouping, BuiltInTypes::Listed).isMade;
        const BuiltInTypes builtIn = listed ? BuiltInTypes::Listed : BuiltInTypes::LeftOut;
        if (!earlier->slotOf(grouping, builtIn).isMade)
            continue;
        if (m_project->hasSameTypesAs(*earlier->m_project))
            slotOf(grouping, builtIn).outline.emplace(*m_project, earlier->outline(grouping, builtIn));
        outline(grouping, builtIn);
    }
}

void Snapshot::judgeRows(const Snapshot* earlier, const TypeMarks& affected, int jobs)
{
    const std::span<const Type> types = m_project->types();
    m_firstRows.push_back(0);
    for (const Type& type : types)
        m_firstRows.push_back(m_firstRows.back() + type.properties.size() + type.plainMembers.size());
    m_rows = m_spareRows.take(m_firstRows.back());
    std::vector<std::size_t> unjudged;
    for (std::size_t index = 0; index < types.size(); ++index) {
        const Type& type = types[index];
        const PropertyRow* known = affected[index] ? nullptr : earlier->m_rows.data() + earlier->m_firstRows[index];
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& member : members) {
                if (!known)
                    unjudged.push_back(m_rows.size());
                PropertyRow& row = known ? m_rows.emplace_back(*known++) : m_rows.emplace_back();
                row.object = row.owner = &type;
                row.property = &member;
            }
        }
    }
    constexpr std::size_t rowsPerRun = 512;
    forEachRunInParallel(unjudged.size(), rowsPerRun, jobs, [&](std::size_t begin, std::size_t end) {
        for (const std::size_t at : std::span(unjudged).subspan(begin, end - begin))
            m_rows[at] = judgedRow(*m_project, m_rows[at].subject());
    });
    m_judgedCount = unjudged.size();
    if (earlier)
        m_ranks = earlier->m_ranks;
    m_ranks.rank(m_rows, unjudged, jobs);
}

void Snapshot::check(const Snapshot* earlier, TypeMarks affected, int jobs)
{
    // Findings point into their project, so those that stand are found again.
    for (const Type* type : earlier ? earlier->m_faulted : std::span<const Type* const>())
        affected[earlier->indexOf(*type)] = true;
    std::vector<const Type*> types;
    for (std::size_t index = 0; index < m_project->projectTypes().size(); ++index) {
        if (affected[index])
            types.push_back(&m_project->types()[index]);
    }
    if (auto found = runChecksOn(*m_project, types, jobs)) {
        m_findings = std::move(found->problems);
        m_faulted = std::move(found->faulted);
    } else {
        m_findings = {{.id = found.error().id(), .severity = Severity::Error, .message = found.error()}};
        m_faulted = std::move(types);
    }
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
