#include "ui/widgets/Metrics.h"

#include "ui/widgets/theme/Theme.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

namespace propscope::ui {

int characterWidth(const QFontMetrics& metrics)
{
    return std::min(metrics.averageCharWidth(), metrics.horizontalAdvance(u'x'));
}

int listRowHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 8;
}

int barHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 16;
}

QFont resizedFont(QFont font, qreal factor)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

QFont smallFont(const QFont& font)
{
    return resizedFont(font, 0.9);
}

QFont boldFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

void paintFocusRing(QPainter& painter, const QRect& area, const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(toneColour(Tone::Accent, palette));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

} // namespace propscope::ui
