#include "ui/widgets/parts/TabStrip.h"

#include "ui/widgets/theme/Theme.h"

#include <QPainter>

namespace propscope::ui {
namespace {

constexpr int kTabIcon = 14;
constexpr int kTabIconGap = 4;
constexpr int kTabPadding = 12;
constexpr int kTabUnderline = 2;

} // namespace

TabStrip::TabStrip()
{
    setExpanding(false);
    setUsesScrollButtons(false);
    setDrawBase(false);
    setElideMode(Qt::ElideRight);
}

int TabStrip::iconWidth(int index) const
{
    return tabIcon(index).isNull() ? 0 : kTabIcon + kTabIconGap;
}

QSize TabStrip::tabSizeHint(int index) const
{
    return {iconWidth(index) + fontMetrics().horizontalAdvance(tabText(index)) + 2 * kTabPadding,
            fontMetrics().height() + 16};
}

QSize TabStrip::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index) - QSize(2 * kTabPadding - kTabIconGap, 0);
}

void TabStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool current = index == currentIndex();
        if (current && hasFocus())
            painter.fillRect(tab, toneWash(Tone::Accent, palette()));
        if (current) {
            painter.fillRect(tab.left(), height() - kTabUnderline, tab.width(), kTabUnderline,
                             toneColour(Tone::Accent, palette()));
        }
        const int left = tab.left() + (tab.width() - tabSizeHint(index).width()) / 2 + kTabPadding;
        tabIcon(index).paint(&painter, QRect(left, tab.center().y() - kTabIcon / 2, kTabIcon, kTabIcon));
        painter.setPen(current ? palette().color(QPalette::Text) : toneColour(Tone::Muted, palette()));
        painter.drawText(QRect(QPoint(left + iconWidth(index), tab.top()), tab.bottomRight() - QPoint(0, 1)),
                         Qt::AlignVCenter, tabText(index));
    }
}

} // namespace propscope::ui
