#include "ui/widgets/LineLabel.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace propscope::ui {

LineLabel::LineLabel(std::optional<Tone> tone, const QString& text) : m_tone(tone)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setText(text);
}

void LineLabel::setText(const QString& text)
{
    if (text == m_text)
        return;
    m_text = text;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize LineLabel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_text) + 2, minimumSizeHint().height()};
}

QSize LineLabel::minimumSizeHint() const
{
    // A fallback font, as for Japanese, makes the line taller.
    return {0, fontMetrics().height() + 4};
}

bool LineLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(m_text), this);
    return true;
}

void LineLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(m_tone ? toneColour(*m_tone, palette()) : palette().windowText().color());
    painter.drawText(rect(), static_cast<int>(m_alignment.toInt()) | Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_text, Qt::ElideRight, width()));
}

} // namespace propscope::ui
