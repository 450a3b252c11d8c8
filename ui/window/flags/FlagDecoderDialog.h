#pragma once

#include "core/model/Project.h"
#include "core/rules/Question.h"

#include <QDialog>

class QPlainTextEdit;

namespace propscope::ui {

class PageView;

/// Decodes a pasted flag list or number as it is typed, and tells what follows from those flags alone.
class FlagDecoderDialog : public QDialog {
    Q_OBJECT

public:
    explicit FlagDecoderDialog(const QString& text, QWidget* parent = nullptr);

private:
    void decode();
    void showSurvival();

    QPlainTextEdit* m_input;
    PageView* m_meanings;
    PageView* m_survival;
    /// One type with one property that has the flags. Null while the text holds none.
    ProjectPtr m_project;
    Question m_operation = Question::Pie;
};

} // namespace propscope::ui
