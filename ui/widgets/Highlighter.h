#pragma once

#include "core/base/jobs/BackgroundJob.h"

#include <QList>
#include <QTextLayout>

namespace propscope::ui {

/// The coloured stretches of one line. They set colours only, so they never move the text.
using LineColours = QList<QTextLayout::FormatRange>;

/// Colours `text` as C++ off the GUI thread, to suit the palette, and hands `apply` one entry a line.
void startHighlighting(BackgroundJob& job, const QString& text, const QPalette& palette,
                       std::function<void(const QList<LineColours>&)> apply);

// Each file in backends/ defines these two. CMake chooses one.

bool canHighlight();
/// One entry for each line of `text`, whose lines end in line feeds; none where highlighting is not to be had.
/// Blocks, and may be called from any thread.
QList<LineColours> highlightCpp(const QString& text, const QString& theme, const Cancelled& cancelled);

inline QTextLayout::FormatRange colouredRange(int start, int length, const QColor& colour)
{
    QTextCharFormat format;
    format.setForeground(colour);
    return {start, length, format};
}

} // namespace propscope::ui
