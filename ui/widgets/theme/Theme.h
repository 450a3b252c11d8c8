#pragma once

#include <QColor>

#include <cstdint>

class QFont;
class QPalette;

namespace propscope::ui {

enum class Theme : std::uint8_t { Light, Dark };

/// Sets the Fusion style and the theme's palette for the whole application.
void applyTheme(Theme theme);
bool isDark(const QPalette& palette);

/// Colours with a meaning, each legible as text on the palette's base.
enum class Tone : std::uint8_t { Good, Bad, Unsure, Accent, Muted, Hairline, AxisX, AxisY, AxisZ };

QColor toneColour(Tone tone, const QPalette& palette);
/// The tone faded into the palette's base, for the background of a card or a changed row.
QColor toneWash(Tone tone, const QPalette& palette);
QFont codeFont();

/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

} // namespace propscope::ui
