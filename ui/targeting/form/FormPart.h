#pragma once

#include <QWidget>

namespace propscope::ui {

/// A piece of the targeting form. Its setters are silent; only the user's changes are signalled.
class FormPart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

signals:
    void edited();
    /// The input was bad, and the values are as before.
    void refused(const QString& reason);

protected:
    /// Passes on the signals of a part within this one.
    void relay(const FormPart* part)
    {
        connect(part, &FormPart::edited, this, &FormPart::edited);
        connect(part, &FormPart::refused, this, &FormPart::refused);
    }
};

} // namespace propscope::ui
