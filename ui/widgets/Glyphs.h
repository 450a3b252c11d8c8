#pragma once

#include <cstdint>

class QColor;
class QIcon;
class QPainter;
class QRectF;

namespace propscope::ui {

/// Line drawings for buttons and trees. They need no image plug-in, and take their colour from the palette.
enum class Glyph : std::uint8_t {
    Folder,
    File,
    Package,
    Play,
    Target,
    Export,
    Reload,
    Search,
    Columns,
    Close,
    Folded,
    Unfolded,
    Back,
    Forward
};

void paintGlyph(QPainter& painter, const QRectF& area, Glyph glyph, const QColor& colour);
QIcon glyphIcon(Glyph glyph);

} // namespace propscope::ui
