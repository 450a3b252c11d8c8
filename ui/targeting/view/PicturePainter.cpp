#include "ui/targeting/view/PicturePainter.h"

#include "core/base/QtText.h"
#include "ui/targeting/Rows.h"

#include <QPainter>
#include <QPalette>

#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <ranges>

namespace propscope::ui {
namespace {

targeting::Vector unitAxis(int index)
{
    targeting::Vector axis(0);
    axis[index] = 1;
    return axis;
}

QString nameOf(const targeting::Link& link)
{
    return link.name.empty() ? linkKindTitle(link.kind).translated() : toQString(link.name);
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

PicturePainter::PicturePainter(QPainter& painter, const OrbitCamera& camera, const QPalette& palette,
                               const QRectF& area)
    : m_painter(painter), m_camera(camera), m_palette(palette), m_area(area)
{
}

void PicturePainter::paint(const Picture& picture)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintGrid();
    paintMesh(picture);
    paintTargets(picture);
    paintChain(picture);
    if (picture.ghost)
        paintGhost(*picture.ghost);
    paintResult(picture);
    paintCompass();
    paintLabels();
}

double PicturePainter::gridStep() const
{
    const double wanted = m_camera.distance() / 8;
    const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
    return wanted >= 5 * decade ? 5 * decade : wanted >= 2 * decade ? 2 * decade : decade;
}

void PicturePainter::paintGrid()
{
    constexpr int reach = 10;
    const double step = gridStep();
    const Vector centre(std::round(m_camera.pivot().x / step) * step, std::round(m_camera.pivot().y / step) * step, 0);
    for (int along = 0; along < 2; ++along) {
        const Vector direction = unitAxis(along) * step;
        for (int row = -reach; row <= reach; ++row) {
            const Vector middle = centre + unitAxis(1 - along) * (step * row);
            const bool isAxis = std::abs(middle[1 - along]) < step / 2;
            // Cell by cell, so that the grid fades out towards a round edge.
            for (int cell = -reach; cell < reach; ++cell) {
                const double fade = 1 - std::hypot(row, cell + 0.5) / reach;
                if (fade <= 0)
                    continue;
                const QColor ink =
                    isAxis ? colour(kAxisTones.at(along), 0.85 * fade) : colour(Tone::Muted, 0.36 * fade);
                line(middle + direction * static_cast<double>(cell), middle + direction * (cell + 1.0),
                     QPen(ink, isAxis ? 1.4 : 1, Qt::SolidLine, Qt::FlatCap));
            }
        }
    }
}

void PicturePainter::paintMesh(const Picture& picture)
{
    m_painter.setOpacity(picture.meshIgnored ? 0.3 : 1);
    for (const Picture::Limb& limb : picture.limbs)
        line(limb.from, limb.joint,
             limb.isHelper ? roundPen(colour(Tone::Muted, 0.2), 1) : roundPen(colour(Tone::Muted, 0.75), 2.2));
    for (const Picture::Limb& limb : picture.limbs)
        dot(limb.joint, 2, Qt::NoPen, colour(Tone::Muted));
    for (const Vector& socket : picture.sockets)
        dot(socket, 3, QPen(colour(Tone::Accent), 1.3), m_palette.base());
    m_painter.setOpacity(1);
}

void PicturePainter::paintTargets(const Picture& picture)
{
    constexpr std::size_t mostLabelled = 12;
    for (std::size_t i = 0; i < picture.targets.size(); ++i) {
        if (const auto& target = picture.targets[i]) {
            plumbLine(*target, Tone::Muted);
            line(picture.result.location, *target, roundPen(colour(Tone::Good, 0.6), 1, Qt::DashLine));
            dot(*target, 5, Qt::NoPen, colour(Tone::Good));
            if (i < mostLabelled)
                label(*target, tr("Target %1").arg(i + 1), Tone::Good);
        }
    }
}

void PicturePainter::paintChain(const Picture& picture)
{
    Vector previous(0);
    dot(previous, 3, Qt::NoPen, colour(Tone::Muted));
    if (!picture.chain.empty())
        label(previous, tr("World"), Tone::Muted);
    for (const targeting::Link& link : picture.chain) {
        line(previous, link.world.location, roundPen(colour(Tone::Accent, 0.75), 1.3, Qt::DashLine));
        previous = link.world.location;
        if (&link != &picture.chain.back()) {
            axes(link.world, 24, 1.8);
            dot(previous, 3, Qt::NoPen, m_palette.text());
            label(previous, nameOf(link), Tone::Muted);
        }
    }
}

void PicturePainter::paintGhost(const targeting::Transform& ghost)
{
    m_painter.setOpacity(0.6);
    plumbLine(ghost.location, Tone::Unsure);
    axes(ghost, 46, 1.8, Qt::DotLine);
    m_painter.setOpacity(1);
    dot(ghost.location, 7, QPen(colour(Tone::Unsure), 1.5, Qt::DotLine), colour(Tone::Unsure, 0.15));
    label(ghost.location, tr("LiteralTransform (ignored)"), Tone::Unsure);
}

void PicturePainter::paintResult(const Picture& picture)
{
    const Vector& location = picture.result.location;
    plumbLine(location, Tone::Accent);
    dot(location, 12, Qt::NoPen, colour(Tone::Accent, 0.2));
    axes(picture.result, 60, 3);
    dot(location, 5, QPen(m_palette.base(), 1.5), colour(Tone::Accent));
    label(location, tr("Result: %1").arg(picture.chain.empty() ? tr("World") : nameOf(picture.chain.back())),
          Tone::Accent);
}

void PicturePainter::paintCompass()
{
    const QPointF centre = m_area.bottomLeft() + QPointF(44, -44);
    for (int i = 0; i < 3; ++i) {
        const QPointF direction = m_camera.onScreen(unitAxis(i));
        m_painter.setPen(roundPen(colour(kAxisTones.at(i)), 2));
        m_painter.drawLine(centre, centre + direction * 22);
        m_painter.drawText(QRectF(centre + direction * 32 - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                           QString("XYZ").at(i));
    }
    m_taken.emplace_back(centre - QPointF(40, 40), QSizeF(80, 80));
    m_painter.setPen(colour(Tone::Muted));
    m_painter.drawText(m_area.adjusted(10, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop, tr("Grid: %1 cm").arg(gridStep()));
}

void PicturePainter::paintLabels()
{
    constexpr double longest = 240;
    const QFontMetricsF metrics(m_painter.font());
    // The last is the result's, which gets the best place.
    for (const Label& each : std::views::reverse(m_labels)) {
        const QString text = metrics.elidedText(each.text, Qt::ElideRight, longest);
        const QSizeF size(metrics.horizontalAdvance(text) + 12, metrics.height() + 4);
        const auto isFree = [this](const QRectF& box) {
            return m_area.contains(box) &&
                   std::ranges::none_of(m_taken, [&box](const QRectF& other) { return other.intersects(box); });
        };
        std::vector<QRectF> places;
        for (const double gap : {14.0, 34.0, 62.0}) {
            for (const double rise : {0.0, -22.0, 22.0, -44.0, 44.0}) {
                places.emplace_back(each.anchor + QPointF(gap, rise - size.height() / 2), size);
                places.emplace_back(each.anchor + QPointF(-gap - size.width(), rise - size.height() / 2), size);
            }
        }
        const auto found = std::ranges::find_if(places, isFree);
        const QRectF box = m_taken.emplace_back(found == places.end() ? places.front() : *found);
        m_painter.setPen(QPen(colour(each.tone, 0.45), 1));
        m_painter.drawLine(each.anchor,
                           QPointF(box.left() > each.anchor.x() ? box.left() : box.right(), box.center().y()));
        m_painter.setBrush(toneWash(each.tone, m_palette));
        m_painter.drawRoundedRect(box, 4, 4);
        m_painter.setPen(each.tone == Tone::Muted ? m_palette.text().color() : colour(each.tone));
        m_painter.drawText(box, Qt::AlignCenter, text);
    }
}

void PicturePainter::axes(const targeting::Transform& frame, double pixels, double width, Qt::PenStyle style)
{
    const double length = pixels * m_camera.pixelSizeAt(frame.location);
    for (int i = 0; i < 3; ++i) {
        const Vector tip = frame.location + frame.rotation * unitAxis(i) * (frame.scale[i] < 0 ? -length : length);
        const std::optional<QLineF> shaft = m_camera.project(frame.location, tip);
        if (!shaft)
            continue;
        m_painter.setPen(roundPen(colour(kAxisTones.at(i)), width, style));
        m_painter.drawLine(*shaft);
        m_taken.push_back(QRectF(shaft->p1(), shaft->p2()).normalized().adjusted(-3, -3, 3, 3));
        const QPointF head = (shaft->p2() - shaft->p1()) * (width * 3 / pixels);
        const QPointF side =
            shaft->length() < 1 ? QPointF() : QPointF(-shaft->dy(), shaft->dx()) * (width * 1.4 / shaft->length());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour(kAxisTones.at(i)));
        m_painter.drawPolygon(QPolygonF({shaft->p2() + head, shaft->p2() + side, shaft->p2() - side}));
    }
}

void PicturePainter::plumbLine(const Vector& point, Tone tone)
{
    const Vector foot(point.x, point.y, 0);
    line(point, foot, QPen(colour(tone, 0.5), 1, Qt::DotLine));
    dot(foot, 2.5, Qt::NoPen, colour(tone, 0.5));
}

void PicturePainter::line(const Vector& from, const Vector& to, const QPen& pen)
{
    if (const std::optional<QLineF> visible = m_camera.project(from, to)) {
        m_painter.setPen(pen);
        m_painter.drawLine(*visible);
    }
}

void PicturePainter::dot(const Vector& point, double radius, const QPen& pen, const QBrush& fill)
{
    if (const std::optional<QPointF> centre = m_camera.project(point)) {
        m_painter.setPen(pen);
        m_painter.setBrush(fill);
        m_painter.drawEllipse(*centre, radius, radius);
        m_taken.emplace_back(*centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    }
}

void PicturePainter::label(const Vector& point, const QString& text, Tone tone)
{
    if (const std::optional<QPointF> anchor = m_camera.project(point); anchor && m_area.contains(*anchor))
        m_labels.push_back({*anchor, text, tone});
}

QColor PicturePainter::colour(Tone tone, double opacity) const
{
    QColor result = toneColour(tone, m_palette);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

} // namespace propscope::ui
