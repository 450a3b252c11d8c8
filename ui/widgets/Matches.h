#pragma once

#include "core/base/Parallel.h"
#include "core/search/Query.h"
#include "core/workspace/Snapshot.h"

namespace propscope::ui {

/// What the user has asked to see.
struct RowFilter {
    Query query;
    bool showsPlainMembers = true;

    bool isSearch() const { return !query.empty(); }
    /// Quicker with the `ranks` that the row has its own from.
    bool accepts(const PropertyRow& row, const RowRanks* ranks = nullptr) const;
};

/// A filter run once over a whole Snapshot, for the tree and the matrix to share.
class Matches {
public:
    /// The built-in types are many, and a search for a verdict must judge them, so the window leaves them for later.
    enum class BuiltIn : std::uint8_t { Searched, AsEarlier };

    /// While the user types on, `earlier` spares the rows that it already ruled out.
    explicit Matches(SnapshotPtr snapshot, RowFilter filter = {}, const Matches* earlier = nullptr,
                     BuiltIn builtIn = BuiltIn::Searched);
    void searchBuiltInTypes(const Cancelled& cancelled = {});

    const Snapshot& snapshot() const { return *m_snapshot; }
    const SnapshotPtr& sharedSnapshot() const { return m_snapshot; }
    /// They are left out until they have been searched once.
    BuiltInTypes builtInTypes() const { return m_builtInTypes; }
    const TypeOutline& outline(Grouping grouping) const { return m_snapshot->outline(grouping, m_builtInTypes); }
    const RowFilter& filter() const { return m_filter; }
    /// `row` is one of the snapshot's.
    bool contains(const PropertyRow& row) const
    {
        const std::span<const PropertyRow> rows = m_snapshot->rows();
        return liesIn(&row, rows) ? m_accepted[&row - rows.data()] != 0 : m_filter.accepts(row);
    }
    int countIn(const Type& type) const { return m_counts[m_snapshot->indexOf(type)]; }
    int countInProject() const;
    /// The search names the type or one of its functions.
    bool findsByName(const Type& type) const { return m_shortestNamed[m_snapshot->indexOf(type)] != 0; }
    /// The `count` types with the shortest such names, the project's first. Ties come too, and any type whose name or
    /// function could equal the search.
    std::vector<const Type*> foundByShortestNames(std::size_t count) const;

private:
    int countBuiltIn(const Type& type) const;
    void searchType(const Type& type, const Matches* wider);
    /// The length of the shortest name that the search finds of the type and its functions. Zero for none.
    std::uint8_t shortestNamed(const Type& type) const;

    SnapshotPtr m_snapshot;
    RowFilter m_filter;
    bool m_mayName;
    BuiltInTypes m_builtInTypes = BuiltInTypes::LeftOut;
    std::vector<std::uint8_t> m_accepted;
    /// These two are by type.
    std::vector<int> m_counts;
    std::vector<std::uint8_t> m_shortestNamed;
};

using MatchesPtr = std::shared_ptr<const Matches>;

} // namespace propscope::ui
