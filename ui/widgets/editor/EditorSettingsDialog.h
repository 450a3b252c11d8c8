#pragma once

#include "ui/widgets/editor/ExternalEditor.h"

#include <QDialog>

class QButtonGroup;
class QLineEdit;

namespace propscope::ui {

class StepRow;

/// Chooses the program behind "Open in editor". Accepting it saves the choice.
class EditorSettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit EditorSettingsDialog(QWidget* parent = nullptr);

    void showFailure(const QString& reason);
    void accept() override;

private:
    ExternalEditor chosen() const;
    void preview();

    QButtonGroup* m_kinds;
    QLineEdit* m_command;
    StepRow* m_preview;
};

/// Opens the file at the line. If the editor cannot be started, says why in the dialog, and then tries again.
void openInExternalEditor(const QString& file, Line line, QWidget* parent);

} // namespace propscope::ui
