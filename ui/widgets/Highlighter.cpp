#include "ui/widgets/Highlighter.h"

#include "ui/widgets/theme/Theme.h"

namespace propscope::ui {
namespace {

constexpr float kDimmestOnDark = 0.6F;

/// Dark themes all but hide comments, and an outline keeps its specifiers in them.
void brightenDimColours(QList<LineColours>& lines)
{
    for (LineColours& line : lines) {
        for (QTextLayout::FormatRange& range : line) {
            const QColor colour = range.format.foreground().color();
            if (colour.lightnessF() < kDimmestOnDark)
                range.format.setForeground(QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), kDimmestOnDark));
        }
    }
}

} // namespace

void startHighlighting(BackgroundJob& job, const QString& text, const QPalette& palette,
                       std::function<void(const QList<LineColours>&)> apply)
{
    job.start([text, dark = isDark(palette), apply = std::move(apply)](const Cancelled& cancelled) {
        QList<LineColours> lines = highlightCpp(text, dark ? "GitHub Dark" : "GitHub Light", cancelled);
        if (dark)
            brightenDimColours(lines);
        return [apply, lines] { apply(lines); };
    });
}

} // namespace propscope::ui
