#pragma once

#include "core/model/Diagnostic.h"
#include "core/model/PropertyFlags.h"
#include "core/rules/Question.h"
#include "ui/widgets/theme/Theme.h"

class QIcon;
class QPainter;
class QRectF;
class QString;

namespace propscope::ui {

/// Marks differ in shape as well as colour: tick, cross, question mark, tilde, dot, triangle. An ordinary no is a
/// grey cross.
enum class Mark : std::uint8_t { Yes, No, OrdinaryNo, Unknown, Partly, Info, Caution };

Mark markOf(Verdict verdict);
Mark markOf(Severity severity);
/// A no is ordinary where a property has to opt in and its flags show no attempt to.
Mark markOf(Verdict verdict, Question question, PropertyFlags flags);
Tone toneOf(Mark mark);
/// The mark as a word, for screen readers and copied tables. Empty for a dot.
QString markTitle(Mark mark);

/// Draws the mark in the largest square that fits in the middle of `area`.
void paintMark(QPainter& painter, const QRectF& area, Mark mark, const QColor& colour);
/// Follows the application's palette, at any size.
QIcon markIcon(Mark mark);

} // namespace propscope::ui
