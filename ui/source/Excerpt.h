#pragma once

#include "core/model/Diagnostic.h"

#include <QString>

namespace propscope::ui {

/// As much of a text as an editor widget can take without a pause. For all but huge files that is the whole.
struct Excerpt {
    /// Lines are parted by line feeds alone; very long ones are cut short.
    QString text;
    Line first{1};
    Line last{1};
    Line lastOfFile{1};

    bool isWhole() const { return first.number == 1 && last == lastOfFile; }
    bool holds(Line line) const { return line >= first && line <= last; }
};

/// The lines around `centre`, or around the nearest line that `utf8` has.
Excerpt excerptAround(Text utf8, Line centre);

} // namespace propscope::ui
