#pragma once

#include <QDialog>

namespace propscope::ui {

/// Shows a diff of any length, and is accepted by Apply. It deletes itself when closed.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(const QString& summary, const QString& diff, QWidget* parent);
};

} // namespace propscope::ui
