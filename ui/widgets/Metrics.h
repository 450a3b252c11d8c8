#pragma once

#include <QFont>

class QFontMetrics;
class QPainter;
class QPalette;
class QRect;

namespace propscope::ui {

inline constexpr int kCellPadding = 6;

/// Of Latin text. The average of a Japanese or Chinese font is that of an ideograph, and twice as much.
int characterWidth(const QFontMetrics& metrics);
int listRowHeight(const QFontMetrics& metrics);
/// Of tab bars and caption bars, so that they line up across the window.
int barHeight(const QFontMetrics& metrics);

QFont resizedFont(QFont font, qreal factor);
QFont smallFont(const QFont& font);
QFont boldFont(QFont font);

void paintFocusRing(QPainter& painter, const QRect& area, const QPalette& palette);

} // namespace propscope::ui
