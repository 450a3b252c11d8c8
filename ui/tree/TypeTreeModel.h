#pragma once

#include "ui/widgets/Matches.h"
#include "ui/widgets/Scope.h"

#include <QAbstractItemModel>

namespace propscope::ui {

/// A Snapshot's outline, less the types in which a search finds nothing.
class TypeTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role {
        /// The number of matching rows: a type's own, or all below a group.
        CountRole = Qt::UserRole,
        /// "Blueprint" or the kind of dump; empty for a header.
        OriginRole,
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// The `pinned` node stays in the tree even without a match, so that a search never drops the selection.
    void show(MatchesPtr matches, Grouping grouping, int pinned = kNoNode);

    /// Null while nothing is shown.
    const TypeOutline* outline() const { return m_outline; }
    int shownCount() const { return static_cast<int>(m_children.size()); }
    int nodeAt(const QModelIndex& index) const
    {
        return index.isValid() ? static_cast<int>(index.internalId()) : kNoNode;
    }
    /// Invalid for a node that is filtered out.
    QModelIndex indexOf(int node) const;
    Scope scopeOf(int node) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Place {
        bool shown = false;
        int row = 0;
        int firstChild = 0;
        int childCount = 0;
        int matchesBelow = 0;
    };

    void markShown(int pinned);
    void listChildren();
    Place& placeOf(int node) { return m_places[node + 1]; }
    const Place& placeOf(int node) const { return m_places[node + 1]; }
    int countOf(int node) const;
    QString titleOf(const OutlineNode& node) const;
    QString originOf(const OutlineNode& node) const;
    QString toolTipOf(const OutlineNode& node) const;

    MatchesPtr m_matches;
    const TypeOutline* m_outline = nullptr;
    /// The invisible root's, then one for each node.
    std::vector<Place> m_places{1};
    std::vector<int> m_children;
};

} // namespace propscope::ui
