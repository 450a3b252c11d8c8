#include "ui/source/Highlighter.h"

#include "ui/theme/Theme.h"

namespace propscope::ui {

QString highlightingTheme(const QPalette& palette)
{
    return isDark(palette) ? "ayu Mirage" : "GitHub Light";
}

void startHighlighting(BackgroundJob& job, const QString& text, const QPalette& palette,
                       std::function<void(const QList<LineColours>&)> apply)
{
    job.start([text, theme = highlightingTheme(palette), apply = std::move(apply)](const Cancelled& cancelled) {
        return [apply, lines = highlightCpp(text, theme, cancelled)] { apply(lines); };
    });
}

} // namespace propscope::ui
