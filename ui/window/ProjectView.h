#pragma once

#include "ui/matrix/MatrixPanel.h"
#include "ui/widgets/Matches.h"
#include "ui/window/parts/Commands.h"

class QSplitter;
class QTabWidget;

namespace propscope::ui {

class Inspector;
class ProblemsPanel;
class SourceView;
class TargetingPage;
class TypeTreePanel;

/// The panels of an open project, laid out and tied to one selection.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView();

    /// Starts afresh with another project, or with none.
    void open(const SnapshotPtr& snapshot);
    /// Swaps in a newer load of the same project, keeping the user's place.
    void refresh(const SnapshotPtr& snapshot);
    void setQuery(const Query& query);
    void setShowsPlainMembers(bool shown);
    /// Takes a SUBJECT, such as "ALamp::Flicker.Rate".
    void select(const QString& subject);
    void focusPane(Pane pane);

    MatrixPanel& matrix() const { return *m_matrix; }
    SourceView& source() const { return *m_source; }
    TargetingPage& targeting() const { return *m_targeting; }

    void loadLayout(const QSettings& settings);
    void saveLayout(QSettings& settings) const;
    void resetLayout();

signals:
    void clearSearchRequested();
    /// The filter hides a member without UPROPERTY that was asked for by name.
    void plainMembersRequested();
    void complained(const QString& complaint);

private:
    void layOut();
    void connectPanels();
    void show(const SnapshotPtr& snapshot, MatrixPanel::Change change);
    void followTree();
    void followLink(const Location& location);
    /// A finding may be about something that cannot be selected, such as a method without UFUNCTION.
    void selectNearest(const QString& subject);
    void reveal(const Subject& subject);
    void fitToTab();

    MatchesPtr m_matches;
    RowFilter m_filter;
    TypeTreePanel* m_tree;
    MatrixPanel* m_matrix;
    TargetingPage* m_targeting;
    SourceView* m_source;
    ProblemsPanel* m_problems;
    Inspector* m_inspector;
    QTabWidget* m_mainTabs;
    QTabWidget* m_bottomTabs;
    /// Types beside properties; those above the source; all that beside the Why panel.
    QSplitter* m_treeSplitter;
    QSplitter* m_bottomSplitter;
    QSplitter* m_whySplitter;
};

} // namespace propscope::ui
