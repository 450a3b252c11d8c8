#pragma once

#include "core/workspace/ProjectUses.h"
#include "ui/window/Navigator.h"
#include "ui/window/parts/Commands.h"

class QSplitter;
class QStackedWidget;
class QTabBar;
class QTabWidget;

namespace propscope::ui {

class ProblemsPanel;
class SideBySide;
class SourceView;
class TargetingPage;
class UsesPanel;

/// The panels of an open project, laid out and wired together.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView();

    /// Starts afresh with another project, or with none.
    void open(const SnapshotPtr& snapshot);
    /// Swaps in a newer load of the same project, keeping the user's place.
    void refresh(const SnapshotPtr& snapshot);
    /// Those of the latest snapshot, once they are indexed.
    void setUses(const ProjectUsesPtr& uses);
    void setQuery(const Query& query);
    /// Takes a SUBJECT, such as "ALamp::Flicker.Rate".
    void select(const QString& subject);
    void goBack();
    void goForward();
    void focusPane(Pane pane);

    Navigator& navigator() const { return *m_navigator; }
    MatrixPanel& matrix() const { return *m_matrix; }
    SourceView& source() const { return *m_source; }
    TargetingPage& targeting() const { return *m_targeting; }
    /// Chooses between the properties, two classes side by side and targeting. The toolbar takes it over.
    QTabBar& pageTabs() const { return *m_pageTabs; }

    void loadLayout(const QSettings& settings);
    void saveLayout(QSettings& settings) const;
    void resetLayout();

signals:
    void indexRequested();

private:
    void layOut();
    void addPage(QWidget* page, const QString& title);
    /// A tab below the matrix.
    void addDetailTab(QWidget* panel, const QString& title);
    void connectPanels();
    void connectUses();
    void showProblems(const ProjectUses* uses);
    void showPage(QWidget* page);
    void showProblemDetail(bool shown);
    void fitToPage();
    void followLink(const Location& location);
    /// A finding may be about something that cannot be selected, such as a method without UFUNCTION.
    void selectNearest(const QString& subject);
    /// Of the columns in view.
    void openFirstAnswer();
    void showRowMenu(const QPoint& globalPosition);
    void showTypeMenu(const Type& type, const QPoint& globalPosition);
    void showSideBySide(const QString& left, const QString& right);

    SnapshotPtr m_snapshot;
    TypeTreePanel* m_tree;
    MatrixPanel* m_matrix;
    SideBySide* m_sideBySide;
    TargetingPage* m_targeting;
    SourceView* m_source;
    UsesPanel* m_uses;
    ProblemsPanel* m_problems;
    Inspector* m_inspector;
    Navigator* m_navigator;
    QTabBar* m_pageTabs;
    QStackedWidget* m_pages;
    QTabWidget* m_bottomTabs;
    /// The Why panel, or in its place the chosen problem.
    QStackedWidget* m_side;
    /// Types beside properties; those above the source; all that beside the Why panel.
    QSplitter* m_treeSplitter;
    QSplitter* m_bottomSplitter;
    QSplitter* m_whySplitter;
};

} // namespace propscope::ui
