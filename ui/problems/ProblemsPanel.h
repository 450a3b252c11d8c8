#pragma once

#include "core/model/Project.h"
#include "ui/problems/ProblemGroups.h"

#include <QWidget>

#include <array>
#include <map>

class QComboBox;
class QLineEdit;
class QToolButton;
class QTreeView;

namespace propscope::ui {

class Paragraph;
class ProblemDetail;
class ProblemsModel;

/// The diagnostics and findings, grouped and filtered. Choosing one shows its fix and asks for its subject; activating
/// it, or clicking its location, asks for its source.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    /// The filter, the open groups, the current problem and the scroll all stay. `accepted` more are in the baseline.
    void setProblems(ProjectPtr project, std::vector<Problem> problems, std::size_t accepted = 0);
    /// The panel fills it, and leaves it to the window to find it a place.
    ProblemDetail& detail() const { return *m_detail; }

signals:
    /// True when the user chooses a row; false when none is left to show.
    void detailWanted(bool wanted);
    void locationRequested(const propscope::Location& location);
    void subjectRequested(const QString& subject);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createFilterBar();
    void setUpTree();
    void createActions();
    ProblemFilter filter() const;
    void regroup();
    void showGroups(ProblemGroups groups);
    void restoreExpansion();
    void restoreCurrent(const Problem& before, Text groupKey, int row);
    const Problem* currentProblem() const;
    void showCurrent();
    void requestSubject();
    void requestSource();

    std::shared_ptr<const ProblemList> m_list;
    /// The groups that the user opened or closed, by key.
    std::map<std::string, bool, std::less<>> m_expanded;
    /// While the panel itself moves the tree, that is no request of the user's.
    bool m_restoring = false;

    ProblemsModel* m_model;
    QTreeView* m_tree;
    ProblemDetail* m_detail;
    Paragraph* m_remark;
    Paragraph* m_accepted = nullptr;
    QLineEdit* m_search = nullptr;
    QComboBox* m_grouping = nullptr;
    /// In the order of Severity.
    std::array<QToolButton*, 3> m_severities{};
    QAction* m_openInEditor;
    BackgroundJob m_filtering;
};

} // namespace propscope::ui
