#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QWidget>

#include <optional>

namespace propscope::ui {

/// One line of plain text. It never widens its window: what does not fit is elided and shown as a tooltip.
class LineLabel : public QWidget {
    Q_OBJECT

public:
    explicit LineLabel(std::optional<Tone> tone = {}, const QString& text = {});

    const QString& text() const { return m_text; }
    void setText(const QString& text);
    void setAlignment(Qt::Alignment alignment) { m_alignment = alignment; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    std::optional<Tone> m_tone;
    Qt::Alignment m_alignment = Qt::AlignLeft;
};

} // namespace propscope::ui
