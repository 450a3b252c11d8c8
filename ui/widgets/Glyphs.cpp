#include "ui/widgets/Glyphs.h"

#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace propscope::ui {
namespace {

constexpr qreal kGlyphGrid = 16;

QPainterPath pathThrough(std::initializer_list<QPolygonF> lines)
{
    QPainterPath path;
    for (const QPolygonF& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath withCircle(QPainterPath path, QPointF centre, qreal radius)
{
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath reloadArrow()
{
    const QRectF ring(2.5, 2.5, 11, 11);
    QPainterPath path = pathThrough({{{13.5, 2}, {13.5, 5.5}, {10, 5.5}}});
    path.arcMoveTo(ring, 30);
    path.arcTo(ring, 30, 315);
    return path;
}

QPainterPath outlineOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Folder:
        return pathThrough({{{1.5, 3.5}, {6, 3.5}, {7.5, 5.5}, {14.5, 5.5}, {14.5, 13.5}, {1.5, 13.5}, {1.5, 3.5}}});
    case Glyph::File:
        return pathThrough({{{3.5, 1.5}, {9.5, 1.5}, {12.5, 4.5}, {12.5, 14.5}, {3.5, 14.5}, {3.5, 1.5}},
                            {{6, 8.5}, {10, 8.5}},
                            {{6, 11.5}, {10, 11.5}}});
    case Glyph::Package:
        return pathThrough({{{8, 1.5}, {14, 4.7}, {14, 11.3}, {8, 14.5}, {2, 11.3}, {2, 4.7}, {8, 1.5}},
                            {{2, 4.7}, {8, 8}, {14, 4.7}},
                            {{8, 8}, {8, 14.5}}});
    case Glyph::Play: return withCircle(pathThrough({{{6.5, 5.3}, {11, 8}, {6.5, 10.7}, {6.5, 5.3}}}), {8, 8}, 6.5);
    case Glyph::Target:
        return withCircle(pathThrough({{{8, 1}, {8, 5}}, {{8, 11}, {8, 15}}, {{1, 8}, {5, 8}}, {{11, 8}, {15, 8}}}),
                          {8, 8}, 5);
    case Glyph::Export:
        return pathThrough(
            {{{2.5, 9.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 9.5}}, {{8, 10}, {8, 2}}, {{5, 5}, {8, 2}, {11, 5}}});
    case Glyph::Reload: return reloadArrow();
    case Glyph::Search: return withCircle(pathThrough({{{10.3, 10.3}, {14, 14}}}), {7, 7}, 4.5);
    case Glyph::Columns:
        return pathThrough({{{1.5, 2.5}, {14.5, 2.5}, {14.5, 13.5}, {1.5, 13.5}, {1.5, 2.5}},
                            {{5.5, 2.5}, {5.5, 13.5}},
                            {{10.5, 2.5}, {10.5, 13.5}}});
    case Glyph::Close: return pathThrough({{{4, 4}, {12, 12}}, {{12, 4}, {4, 12}}});
    case Glyph::Back: return pathThrough({{{7, 3.5}, {2.5, 8}, {7, 12.5}}, {{2.5, 8}, {13.5, 8}}});
    case Glyph::Forward: return pathThrough({{{9, 3.5}, {13.5, 8}, {9, 12.5}}, {{2.5, 8}, {13.5, 8}}});
    case Glyph::Folded: return pathThrough({{{6.5, 4.5}, {10, 8}, {6.5, 11.5}}});
    case Glyph::Unfolded: return pathThrough({{{4.5, 6.5}, {8, 10}, {11.5, 6.5}}});
    }
    return {};
}

class GlyphIconEngine final : public QIconEngine {
public:
    explicit GlyphIconEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphIconEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor colour = toneColour(Tone::Muted, QApplication::palette());
        colour.setAlphaF(mode == QIcon::Disabled ? 0.5F : 1.0F);
        paintGlyph(*painter, rect, m_glyph, colour);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap canvas(size);
        canvas.fill(Qt::transparent);
        QPainter painter(&canvas);
        paint(&painter, QRect({}, size), mode, state);
        return canvas;
    }

private:
    Glyph m_glyph;
};

} // namespace

void paintGlyph(QPainter& painter, const QRectF& area, Glyph glyph, const QColor& colour)
{
    const qreal side = std::min(area.width(), area.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center() - QPointF(side, side) / 2);
    painter.scale(side / kGlyphGrid, side / kGlyphGrid);
    painter.strokePath(outlineOf(glyph), QPen(colour, 1.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon glyphIcon(Glyph glyph)
{
    return QIcon(new GlyphIconEngine(glyph));
}

} // namespace propscope::ui
