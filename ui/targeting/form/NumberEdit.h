#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QLineEdit>

#include <optional>

namespace propscope::ui {

/// One number of a transform row, as in the editor: a coloured edge, and dragging or the arrow keys change it.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    /// `field` names it in errors, and is its object name. `step` is what one key press or pixel adds.
    NumberEdit(const QString& field, Tone axis, double step, QWidget* parent = nullptr);

    /// The last valid value, at full precision.
    double value() const { return m_value; }
    void setValue(double value);
    QSize sizeHint() const override;

signals:
    void edited();
    void refused(const QString& reason);
    /// The clipboard holds more than one number.
    void textPasted(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        int startX = 0;
        double startValue = 0;
        bool moved = false;
    };

    void readText();
    void changeTo(double value);

    Tone m_axis;
    double m_step;
    double m_value = 0;
    /// What a mistyped number falls back to, so that "1e99" does not leave 1e9 behind.
    double m_valueBeforeTyping = 0;
    bool m_invalid = false;
    bool m_focusedByClick = false;
    std::optional<Drag> m_drag;
};

} // namespace propscope::ui
