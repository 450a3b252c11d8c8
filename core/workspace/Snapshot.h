#pragma once

#include "core/search/TypeOutline.h"
#include "core/workspace/BuiltInRows.h"

namespace propscope {

/// Of the project's own files, not the engine's.
struct ProjectTotals {
    std::size_t types = 0;
    std::size_t properties = 0;
    std::size_t errors = 0;
    std::size_t warnings = 0;
};

/// A Project with all that the window must not wait for: verdicts, sort ranks, both type trees and the checks'
/// findings. Built on a worker thread and immutable afterwards.
class Snapshot {
public:
    /// What is the same as in `earlier` may be taken from it.
    explicit Snapshot(ProjectPtr project, int jobs = 0, const Snapshot* earlier = nullptr);

    const ProjectPtr& project() const { return m_project; }
    /// Every type's own properties, then its members without UPROPERTY, in the order of Project::types().
    std::span<const PropertyRow> rows() const { return m_rows; }
    /// Those of a built-in type are not among rows(), and are judged when first asked for.
    std::span<const PropertyRow> rowsOf(const Type& type) const;
    std::size_t indexOf(const Type& type) const { return m_project->indexOf(type); }
    const TypeOutline& outline(Grouping grouping) const;

    const std::vector<Problem>& findings() const { return m_findings; }
    /// The diagnostics of reading, then the findings, all rated as `propscope-cli check` rates them, less those that
    /// the project's default baseline accepts.
    const std::vector<Problem>& problems() const { return m_problems; }
    std::size_t acceptedCount() const { return m_acceptedCount; }
    const ProjectTotals& totals() const { return m_totals; }

private:
    void outlineTypes(const Snapshot* earlier);
    void judgeRows(int jobs);
    void check(int jobs);
    void addUp();

    ProjectPtr m_project;
    std::vector<PropertyRow> m_rows;
    /// By type, with one more at the end.
    std::vector<std::size_t> m_firstRows;
    BuiltInRows m_builtInRows;
    /// By Grouping.
    std::vector<TypeOutline> m_outlines;
    std::vector<Problem> m_findings;
    std::vector<Problem> m_problems;
    std::size_t m_acceptedCount = 0;
    ProjectTotals m_totals;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace propscope
