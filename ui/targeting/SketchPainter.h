#pragma once

#include "core/targeting/NodeSketch.h"

#include <QPixmap>

class QWidget;

namespace propscope::ui {

/// In the widget's font, palette and pixel ratio. What is never read is dashed as well as coloured.
QPixmap paintSketch(const targeting::NodeSketch& sketch, int width, const QWidget& widget);

} // namespace propscope::ui
