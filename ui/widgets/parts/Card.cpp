#include "ui/widgets/parts/Card.h"

#include <QPainter>
#include <QVBoxLayout>

namespace propscope::ui {

Card::Card(std::optional<Tone> tone) : m_tone(tone), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(10, 8, 10, 8);
    m_column->setSpacing(6);
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor edge = toneColour(m_tone.value_or(Tone::Hairline), palette());
    edge.setAlphaF(m_tone ? 0.3F : 1.0F);
    painter.setPen(edge);
    painter.setBrush(m_tone ? toneWash(*m_tone, palette()) : palette().color(QPalette::AlternateBase));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace propscope::ui
