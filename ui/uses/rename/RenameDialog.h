#pragma once

#include "core/base/jobs/BackgroundJob.h"
#include "core/uses/rename/RenamePreview.h"

#include <QDialog>

class QLineEdit;
class QPushButton;
class QTreeView;

namespace propscope::ui {

class FatesModel;
class Paragraph;
class StepRow;

/// What a new name would do to each use, with and without a redirect. It writes nothing.
class RenameDialog : public QDialog {
    Q_OBJECT

public:
    /// `selection` points into the index's project.
    RenameDialog(UseIndexPtr index, Selection selection, QWidget* parent = nullptr);

private:
    void setUpList();
    void preview();
    void showPreview(std::expected<RenamePreview, Message> preview);

    UseIndexPtr m_index;
    Selection m_selection;
    QString m_redirect;
    QLineEdit* m_name;
    StepRow* m_summary;
    FatesModel* m_model;
    QTreeView* m_list;
    Paragraph* m_why;
    Paragraph* m_lines;
    Paragraph* m_notes;
    QPushButton* m_copy;
    BackgroundJob m_previewing;
};

} // namespace propscope::ui
