#pragma once

#include "ui/widgets/Matches.h"
#include "ui/widgets/Scope.h"

#include <QWidget>

#include <set>

class QComboBox;
class QTreeView;

namespace propscope::ui {

class TypeTreeModel;

/// The tree of types. It keeps its selection, expansion and scroll position by name, through searches and reloads.
class TypeTreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TypeTreePanel(QWidget* parent = nullptr);

    /// Emits nothing: ask for scope() afterwards. Null empties the tree and forgets its state.
    void setMatches(MatchesPtr matches);
    Scope scope() const;
    /// Emits nothing either.
    void selectType(const Type& type);
    void selectProject();
    Scope projectScope() const;
    /// Names the selection in a way that outlasts a reload.
    const std::string& selectedKey() const { return m_wantedKey; }
    /// Emits nothing. A node that is gone gives way to the project.
    void selectKey(const std::string& key);

    Grouping grouping() const;
    void setGrouping(Grouping grouping);

signals:
    void scopeChanged();
    /// The selection stays where it is.
    void typeMenuRequested(const propscope::Type& type, const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void regroup();
    void rebuild();
    int wantedNode(const TypeOutline& outline) const;
    void restoreExpansion();
    void choose(int node);
    void remember(int node);
    void recordExpansion(const QModelIndex& index, bool expanded);

    QComboBox* m_groupingBox;
    QTreeView* m_view;
    TypeTreeModel* m_model;
    MatchesPtr m_matches;
    int m_current = kNoNode;
    /// These outlast their node, so that a type comes back selected once its header is whole again.
    std::string m_wantedKey;
    std::string m_wantedType;
    std::set<std::string> m_expandedKeys;
    /// Each is unfolded when it is first shown for a project.
    EnumSet<Grouping> m_shownGroupings;
    bool m_rebuilding = false;
};

} // namespace propscope::ui
