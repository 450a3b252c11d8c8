#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "core/diff/Diff.h"

#include <QDialog>

class QProgressBar;
class QPushButton;
class QTreeView;

namespace propscope::ui {

class ChangesModel;
class Paragraph;
class StepRow;

/// How the open project behaves differently from a saved report. Closing it cancels the reading.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(const ProjectPtr& current, QString reportPath, QWidget* parent = nullptr);

    void done(int result) override;

signals:
    void subjectRequested(const QString& subject);

private:
    void setUpList();
    void compare(const ProjectPtr& current);
    void showChanges(std::vector<Change> changes, const QString& markdown);
    void showFailure(const QString& reason);
    void showChange(const QModelIndex& index);
    void describe(const Change& change);
    QString reportName() const;

    QString m_reportPath;
    StepRow* m_status;
    QProgressBar* m_progress;
    ChangesModel* m_model;
    QTreeView* m_list;
    Paragraph* m_detail;
    QPushButton* m_copy;
    BackgroundJob m_comparing;
};

} // namespace propscope::ui
