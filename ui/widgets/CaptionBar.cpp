#include "ui/widgets/CaptionBar.h"

#include "ui/widgets/LineLabel.h"
#include "ui/widgets/Metrics.h"

#include <QHBoxLayout>
#include <QPainter>

namespace propscope::ui {

CaptionBar::CaptionBar(QWidget* parent) : QWidget(parent), m_title(new LineLabel), m_detail(new LineLabel(Tone::Muted))
{
    m_title->setFont(boldFont(font()));
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(barHeight(fontMetrics()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 0, 4, 1);
    row->setSpacing(8);
    row->addWidget(m_title);
    row->addWidget(m_detail, 1);
}

void CaptionBar::setTitle(const QString& title, const QString& detail)
{
    m_title->setText(title);
    m_detail->setText(detail);
}

void CaptionBar::addControl(QWidget* control)
{
    layout()->addWidget(control);
}

void CaptionBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
}

} // namespace propscope::ui
