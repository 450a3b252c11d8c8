#pragma once

#include "core/model/Diagnostic.h"
#include "core/rules/Question.h"
#include "ui/widgets/theme/Theme.h"

class QIcon;
class QPainter;
class QRectF;

namespace propscope::ui {

/// Marks differ in shape as well as colour: tick, cross, question mark, tilde, dot, triangle.
enum class Mark : std::uint8_t { Yes, No, Unknown, Partly, Info, Caution };

Mark markOf(Verdict verdict);
Mark markOf(Severity severity);
Tone toneOf(Mark mark);

/// Draws the mark in the largest square that fits in the middle of `area`.
void paintMark(QPainter& painter, const QRectF& area, Mark mark, const QColor& colour);
/// Follows the application's palette, at any size.
QIcon markIcon(Mark mark);

} // namespace propscope::ui
