#include "ui/window/parts/DefaultColumn.h"

#include "core/base/QtText.h"
#include "core/uses/values/DefaultValue.h"

namespace propscope::ui {

CellSource defaultColumnOf(const ProjectPtr& project)
{
    if (!project)
        return {};
    const auto text = [project](const Subject& subject) {
        const DefaultValue value = defaultValueOf(*project, subject);
        if (!value.winner().saysAnything())
            return QString();
        QString shown = value.winner().shownText().translated().simplified();
        // The call is too long for a cell, and the tooltip has it.
        if (shown.contains("CreateDefaultSubobject"))
            shown = MatrixColumn::tr("subobject");
        return shown + (value.doubt.empty() ? "" : " ?");
    };
    const auto toolTip = [project](const Subject& subject) {
        const DefaultValue value = defaultValueOf(*project, subject);
        QStringList lines;
        for (const ValueStep& step : value.steps)
            lines << toQString(step.place) + ": " + step.shownText().translated();
        lines << value.doubt.translated();
        return lines.join(u'\n').trimmed();
    };
    return {.text = text, .toolTip = toolTip};
}

} // namespace propscope::ui
