#pragma once

#include "core/model/Project.h"

#include <QStringList>

class QPainter;
class QPalette;
class QRect;

namespace propscope::ui {

/// The plain words of a search. Of "Flicker.Rate", each half is one.
QStringList searchedWords(Text search);
/// Marks where the words stand in a text that is about to be drawn at the left of `area`.
void paintSearchedWords(QPainter& painter, const QRect& area, const QString& text, const QStringList& words,
                        const QPalette& palette);
/// The Details name, category or function by which a property was found. Empty if its name holds every word.
QString hiddenMatchOf(const Property& property, const QStringList& words);

} // namespace propscope::ui
