#pragma once

#include <QDialog>

namespace propscope::ui {

/// The search syntax, and what the marks in the matrix mean.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

    static void showAbout(QWidget* parent);

private:
    static QLayout* createSearchHelp();
    static QLayout* createMarkHelp();
};

} // namespace propscope::ui
