#include "ui/targeting/SketchPainter.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace propscope::ui {
namespace {

using targeting::NodeSketch;

constexpr qreal kLaneGap = 10;
constexpr qreal kBoxPadding = 4;
constexpr qreal kArrowSize = 3.5;

class SketchLayout {
public:
    SketchLayout(const NodeSketch& sketch, int width, qreal lineHeight) : m_lineHeight(lineHeight)
    {
        const int lanes = std::ranges::max(sketch.boxes, {}, &NodeSketch::Box::lane).lane + 1;
        const int rows = std::ranges::max(sketch.boxes, {}, &NodeSketch::Box::row).row + 1;
        m_laneWidth = (width - 2 + kLaneGap) / lanes;
        m_rowTops.assign(rows + 1, 1);
        for (int row = 0; row < rows; ++row) {
            qreal height = 0;
            for (const NodeSketch::Box& box : sketch.boxes)
                height = std::max(height, box.row == row ? heightOf(box) : 0);
            m_rowTops[row + 1] = m_rowTops[row] + height + (row + 1 < rows ? lineHeight + 2 * kBoxPadding : 1);
        }
    }

    qreal height() const { return m_rowTops.back(); }
    QRectF rectOf(const NodeSketch::Box& box) const
    {
        return {1 + box.lane * m_laneWidth, m_rowTops[box.row], m_laneWidth - kLaneGap, heightOf(box)};
    }

private:
    qreal heightOf(const NodeSketch::Box& box) const
    {
        return (box.detail.empty() ? 1 : 2) * m_lineHeight + 2 * kBoxPadding;
    }

    qreal m_lineHeight;
    qreal m_laneWidth = 0;
    std::vector<qreal> m_rowTops;
};

QPen sketchPen(bool isDead, const QPalette& palette)
{
    return {toneColour(isDead ? Tone::Unsure : Tone::Muted, palette), 1.2, isDead ? Qt::DashLine : Qt::SolidLine};
}

void paintWire(QPainter& painter, const NodeSketch::Wire& wire, const QRectF& from, const QRectF& to,
               const QPalette& palette)
{
    // A wire within a lane keeps left, and one between lanes takes the near sides, so that the two do not meet.
    const qreal inset = from.width() / 8;
    const QPointF start(from.left() < to.left() ? from.right() - inset : from.left() + inset, from.bottom());
    const QPointF end(from.left() > to.left() ? to.right() - inset : to.left() + inset, to.top());
    const qreal middle = (start.y() + end.y()) / 2;
    QPainterPath path(start);
    path.cubicTo({start.x(), middle}, {end.x(), middle}, end);
    const QPen pen = sketchPen(wire.isDead, palette);
    painter.strokePath(path, pen);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(
        QPolygonF({end, end + QPointF(-kArrowSize, -1.5 * kArrowSize), end + QPointF(kArrowSize, -1.5 * kArrowSize)}));
    painter.setPen(pen.color());
    painter.drawText(QPointF(std::max(start.x(), end.x()) + 2 * kArrowSize, end.y() - 2 * kBoxPadding),
                     toQString(wire.label));
}

void paintBox(QPainter& painter, const NodeSketch::Box& box, const QRectF& rect, const QPalette& palette)
{
    painter.setPen(sketchPen(box.isDead, palette));
    painter.setBrush(toneWash(box.isDead ? Tone::Unsure : Tone::Muted, palette));
    painter.drawRoundedRect(rect, kBoxPadding, kBoxPadding);
    const QRectF inside = rect.adjusted(kBoxPadding, kBoxPadding, -kBoxPadding, -kBoxPadding);
    const auto fitted = [&](const std::string& text) {
        return painter.fontMetrics().elidedText(toQString(text), Qt::ElideMiddle, static_cast<int>(inside.width()));
    };
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignTop, fitted(box.title));
    painter.setPen(toneColour(Tone::Muted, palette));
    painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, fitted(box.detail));
}

} // namespace

QPixmap paintSketch(const NodeSketch& sketch, int width, const QWidget& widget)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    const SketchLayout layout(sketch, width, QFontMetricsF(font).height());
    QPixmap pixmap((QSizeF(width, layout.height()) * widget.devicePixelRatio()).toSize());
    pixmap.setDevicePixelRatio(widget.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    for (const NodeSketch::Wire& wire : sketch.wires)
        paintWire(painter, wire, layout.rectOf(sketch.boxes[wire.from]), layout.rectOf(sketch.boxes[wire.to]),
                  widget.palette());
    for (const NodeSketch::Box& box : sketch.boxes)
        paintBox(painter, box, layout.rectOf(box), widget.palette());
    painter.end();
    return pixmap;
}

} // namespace propscope::ui
