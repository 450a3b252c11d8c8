#pragma once

#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/StepRow.h"

namespace propscope::test {

/// All the sentences that a user could see in the widget, one a line.
inline QString wordsIn(const QWidget& widget)
{
    QStringList lines;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisibleTo(&widget))
            lines.append(label->text());
    }
    return lines.join(u'\n');
}

/// The first row that holds the words, or null.
inline ui::StepRow* rowWith(const QWidget& widget, const QString& words)
{
    for (ui::StepRow* row : widget.findChildren<ui::StepRow*>()) {
        if (row->isVisibleTo(&widget) && row->text().contains(words))
            return row;
    }
    return nullptr;
}

} // namespace propscope::test
