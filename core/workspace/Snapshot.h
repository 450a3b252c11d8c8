#pragma once

#include "core/search/TypeOutline.h"
#include "core/workspace/Affected.h"
#include "core/workspace/BuiltInRows.h"
#include "core/workspace/RowRanks.h"

#include <atomic>

namespace propscope {

/// Of the project's own files, not the engine's.
struct ProjectTotals {
    std::size_t types = 0;
    std::size_t properties = 0;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

/// A Project with all that the window must not wait for: verdicts, sort ranks, the type tree and the checks'
/// findings. Built on a worker thread and immutable afterwards.
class Snapshot {
public:
    /// What is the same as in `earlier` may be taken from it.
    explicit Snapshot(ProjectPtr project, int jobs = 0, const Snapshot* earlier = nullptr);
    ~Snapshot() { m_spareRows.give(std::move(m_rows)); }

    const ProjectPtr& project() const { return m_project; }
    /// Every type's own properties, then its members without UPROPERTY, in the order of Project::types().
    std::span<const PropertyRow> rows() const { return m_rows; }
    /// Those of a built-in type are not among rows(), and are judged when first asked for.
    std::span<const PropertyRow> rowsOf(const Type& type) const;
    /// Of rows().
    const RowRanks& ranks() const { return m_ranks; }
    std::size_t indexOf(const Type& type) const { return m_project->indexOf(type); }
    /// Made when first asked for, unless the window will want it at once.
    const TypeOutline& outline(Grouping grouping, BuiltInTypes builtIn = BuiltInTypes::Listed) const;
    /// How many of rows() were judged, and not taken from the earlier snapshot.
    std::size_t judgedCount() const { return m_judgedCount; }

    const std::vector<Problem>& findings() const { return m_findings; }
    /// The diagnostics of reading, then the findings, all rated as `propscope-cli check` rates them, less those that
    /// the project's default baseline accepts.
    const std::vector<Problem>& problems() const { return m_problems; }
    std::size_t acceptedCount() const { return m_acceptedCount; }
    const ProjectTotals& totals() const { return m_totals; }

private:
    struct LazyOutline {
        std::once_flag once;
        std::optional<TypeOutline> outline;
        std::atomic<bool> isMade = false;
    };

    /// No value if nothing can be taken from `earlier`.
    std::optional<TypeMarks> typesAffectedSince(const Snapshot& earlier);
    LazyOutline& slotOf(Grouping grouping, BuiltInTypes builtIn) const;
    void outlineTypes(const Snapshot* earlier);
    /// In these two, `earlier` is null or answers for the types that are not affected.
    void judgeRows(const Snapshot* earlier, const TypeMarks& affected, int jobs);
    void check(const Snapshot* earlier, TypeMarks affected, int jobs);
    void addUp();

    ProjectPtr m_project;
    std::vector<PropertyRow> m_rows;
    SpareList<PropertyRow> m_spareRows;
    /// By type, with one more at the end.
    std::vector<std::size_t> m_firstRows;
    BuiltInRows m_builtInRows;
    std::size_t m_judgedCount = 0;
    RowRanks m_ranks;
    /// Only once a change has been followed.
    std::optional<TypeGraph> m_graph;
    /// By Grouping, then by BuiltInTypes.
    mutable std::array<std::array<LazyOutline, 2>, 2> m_outlines;
    std::vector<const Type*> m_faulted;
    std::vector<Problem> m_findings;
    std::vector<Problem> m_problems;
    std::size_t m_acceptedCount = 0;
    ProjectTotals m_totals;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace propscope
