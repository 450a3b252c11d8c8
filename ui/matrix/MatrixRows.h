#pragma once

#include "ui/matrix/MatrixColumn.h"
#include "ui/widgets/Matches.h"
#include "ui/widgets/Scope.h"
#include "ui/widgets/theme/Marks.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace propscope::ui {

struct MatrixOrder {
    MatrixColumn column;
    /// Otherwise names run from A to Z, and a verdict or flag column starts with the rows that have it.
    bool reversed = false;

    bool operator==(const MatrixOrder&) const = default;
};

enum class FlagState : std::uint8_t { Set, Unknown, Clear };

FlagState flagStateOf(const PropertyRow& row, PropertyFlag flag);
Mark markAt(const PropertyRow& row, Question question);

/// The lines of the matrix as a flat list of pointers. A type's own rows are the Snapshot's; inherited properties
/// and struct members depend on the object, so they are judged here, when first needed.
class MatrixRows {
public:
    /// Null matches empty the list and forget what was unfolded.
    void setSource(MatchesPtr matches, Scope scope);
    /// No order means that of the declarations.
    void setOrder(std::optional<MatrixOrder> order) { m_order = order; }
    void setUnfolded(const RowKey& key, bool unfolded) { m_folds[key.leaf][key.subject] = unfolded; }
    /// One without text takes the column away.
    void setCellSource(MatrixColumn::Kind kind, CellSource source) { m_cellSources[kind] = std::move(source); }
    /// Applies the changes above.
    void rebuild();

    const MatchesPtr& matches() const { return m_matches; }
    const Scope& scope() const { return m_scope; }
    const std::optional<MatrixOrder>& order() const { return m_order; }
    const std::vector<const PropertyRow*>& lines() const { return m_lines; }
    PropertyFlags flagsInView() const;
    /// Null for a column that has none.
    const CellSource* cellSource(MatrixColumn::Kind kind) const;
    /// The properties that pass the filter, own and inherited, folded away or not.
    int matchCount() const { return m_matchCount; }
    bool isUnfolded(const PropertyRow& row) const;
    /// The properties under a heading that pass the filter.
    int countUnder(const PropertyRow& heading) const;
    /// The search starts a little above `expected`.
    std::optional<int> find(const RowKey& key, int expected = 0) const;

private:
    void judgeInherited(const Type& object);
    const std::vector<PropertyRow>& childrenOf(const PropertyRow& row);
    void appendSorted(std::vector<const PropertyRow*> rows);
    void append(const PropertyRow& row);
    void revealMatchedMembers(const PropertyRow& row);
    /// What the user has chosen for the row, if anything.
    std::optional<bool> chosenFold(const PropertyRow& row) const;

    MatchesPtr m_matches;
    Scope m_scope;
    std::optional<MatrixOrder> m_order;
    std::vector<const PropertyRow*> m_lines;
    int m_matchCount = 0;
    std::map<MatrixColumn::Kind, CellSource> m_cellSources;
    std::vector<PropertyRow> m_headings;
    std::unordered_map<const PropertyRow*, std::vector<PropertyRow>> m_children;
    /// The rows on the way to the members that a search names, and those members.
    std::unordered_set<const PropertyRow*> m_revealed;
    /// By leaf name, then by subject: most rows are ruled out without building their key.
    std::map<std::string, std::map<std::string, bool>, std::less<>> m_folds;
};

} // namespace propscope::ui
