#include "ui/targeting/SketchPainter.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QWidget>

namespace propscope::ui {
namespace {

using targeting::NodeSketch;

constexpr qreal kLaneGap = 10;
constexpr qreal kBoxPadding = 4;
constexpr qreal kArrowSize = 3.5;

constexpr int kWrapped = Qt::AlignHCenter | Qt::TextWordWrap;

/// "GetActorLocation" as the editor shows it, which also lets it wrap.
QString spacedName(const std::string& name)
{
    static const QRegularExpression wordEnd("(?<=[a-z])(?=[A-Z])|_");
    return toQString(name).replace(wordEnd, " ");
}

class SketchLayout {
public:
    SketchLayout(const NodeSketch& sketch, int width, const QFontMetricsF& metrics) : m_metrics(metrics)
    {
        const int lanes = std::ranges::max(sketch.boxes, {}, &NodeSketch::Box::lane).lane + 1;
        const int rows = std::ranges::max(sketch.boxes, {}, &NodeSketch::Box::row).row + 1;
        m_laneWidth = (width - 2 + kLaneGap) / lanes;
        m_rowTops.assign(rows + 1, 1);
        for (int row = 0; row < rows; ++row) {
            qreal height = 0;
            for (const NodeSketch::Box& box : sketch.boxes)
                height = std::max(height, box.row == row ? heightOf(box) : 0);
            m_rowTops[row + 1] = m_rowTops[row] + height + (row + 1 < rows ? metrics.height() + 2 * kBoxPadding : 1);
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
        const QRectF room(0, 0, m_laneWidth - kLaneGap - 2 * kBoxPadding, 0);
        return m_metrics.boundingRect(room, kWrapped, spacedName(box.title)).height() +
               (box.detail.empty() ? 0 : m_metrics.height()) + 2 * kBoxPadding;
    }

    QFontMetricsF m_metrics;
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
    if (from.left() > to.left())
        painter.drawText(QRectF(from.left(), to.top(), from.width(), to.height()),
                         Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip, spacedName(wire.label));
    else
        painter.drawText(end + QPointF(2 * kArrowSize, -2 * kBoxPadding), spacedName(wire.label));
}

void paintBox(QPainter& painter, const NodeSketch::Box& box, const QRectF& rect, const QPalette& palette)
{
    painter.setPen(sketchPen(box.isDead, palette));
    painter.setBrush(toneWash(box.isDead ? Tone::Unsure : Tone::Muted, palette));
    painter.drawRoundedRect(rect, kBoxPadding, kBoxPadding);
    const QRectF inside = rect.adjusted(kBoxPadding, kBoxPadding, -kBoxPadding, -kBoxPadding);
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(inside, kWrapped, spacedName(box.title));
    painter.setPen(toneColour(Tone::Muted, palette));
    painter.drawText(
        inside, Qt::AlignHCenter | Qt::AlignBottom,
        painter.fontMetrics().elidedText(toQString(box.detail), Qt::ElideRight, static_cast<int>(inside.width())));
}

} // namespace

QPixmap paintSketch(const NodeSketch& sketch, int width, const QWidget& widget)
{
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    const SketchLayout layout(sketch, width, QFontMetricsF(font));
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
