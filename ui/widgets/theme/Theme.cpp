#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleFactory>
#include <QToolTip>

#include <utility>

namespace propscope::ui {
namespace {

struct Swatches {
    QRgb window, base, alternate, button, text, highlight, highlightedText;
    /// In the order of Tone.
    QRgb tones[9];
};

constexpr Swatches kLightSwatches{
    0xf3f4f6, 0xffffff,
    0xf8f9fb, 0xf7f8fa,
    0x1c2128, 0xd3e3fd,
    0x0b1f44, {0x18794e, 0xc4322f, 0x9a6700, 0x1f62d0, 0x636c76, 0xd5d9df, 0xcb2f26, 0x3f8a12, 0x2468d6}};
constexpr Swatches kDarkSwatches{
    0x24272d, 0x1a1c21,
    0x1f2227, 0x30343c,
    0xe3e6eb, 0x2b4a7a,
    0xffffff, {0x56c98a, 0xf47b74, 0xe3b341, 0x74a9ff, 0x98a1ad, 0x3a3f48, 0xf2675e, 0x85cb4a, 0x64a0ff}};

QColor blend(const QColor& from, const QColor& to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette paletteOf(const Swatches& swatches)
{
    const QColor muted(swatches.tones[std::to_underlying(Tone::Muted)]);
    QPalette palette(QColor(swatches.button), QColor(swatches.window));
    palette.setColor(QPalette::Base, swatches.base);
    palette.setColor(QPalette::AlternateBase, swatches.alternate);
    palette.setColor(QPalette::ToolTipBase, swatches.base);
    palette.setColor(QPalette::Highlight, swatches.highlight);
    palette.setColor(QPalette::HighlightedText, swatches.highlightedText);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Link, swatches.tones[std::to_underlying(Tone::Accent)]);
    palette.setColor(QPalette::Mid, swatches.tones[std::to_underlying(Tone::Hairline)]);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, swatches.text);
        palette.setColor(QPalette::Disabled, role, blend(muted, swatches.window, 0.3F));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    const QPalette palette = paletteOf(theme == Theme::Dark ? kDarkSwatches : kLightSwatches);
    QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::Text).lightnessF() > 0.5F;
}

QColor toneColour(Tone tone, const QPalette& palette)
{
    return (isDark(palette) ? kDarkSwatches : kLightSwatches).tones[std::to_underlying(tone)];
}

QColor toneWash(Tone tone, const QPalette& palette)
{
    return blend(palette.color(QPalette::Active, QPalette::Base), toneColour(tone, palette),
                 isDark(palette) ? 0.16F : 0.10F);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace propscope::ui
