#include "ui/targeting/view/OrbitCamera.h"

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace propscope::ui {
namespace {

constexpr double kNearestOrbit = 1;
constexpr double kFarthestOrbit = 1e70;
/// As a multiple of the viewport's shorter side.
constexpr double kFocalRatio = 1.7;
constexpr double kSmallestFramedRadius = 70;

} // namespace

void OrbitCamera::orbit(double yaw, double pitch)
{
    m_heading.yaw += yaw;
    m_heading.pitch = std::clamp(m_heading.pitch + pitch, -90.0, 90.0);
    m_rotation = toQuaternion(m_heading);
}

void OrbitCamera::pan(const QPointF& pixels)
{
    m_pivot += m_rotation * Vector(0, -pixels.x(), pixels.y()) * pixelSizeAt(m_pivot);
}

void OrbitCamera::zoom(double factor)
{
    m_distance = std::clamp(m_distance * factor, kNearestOrbit, kFarthestOrbit);
}

void OrbitCamera::frame(std::span<const Vector> points)
{
    if (points.empty())
        return;
    Vector low = points.front();
    Vector high = low;
    for (const Vector& point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    m_pivot = (low + high) / 2.0;
    double radius = kSmallestFramedRadius;
    for (const Vector& point : points)
        radius = std::max(radius, glm::distance(point, m_pivot));
    constexpr double margin = 1.3;
    m_distance = radius * 2 * kFocalRatio * margin;
}

double OrbitCamera::focalLength() const
{
    return kFocalRatio * std::max(1.0, std::min(m_viewport.width(), m_viewport.height()));
}

double OrbitCamera::pixelSizeAt(const Vector& point) const
{
    return std::abs(toView(point).x) / focalLength();
}

OrbitCamera::Vector OrbitCamera::toView(const Vector& point) const
{
    return glm::conjugate(m_rotation) * (point - m_pivot) + Vector(m_distance, 0, 0);
}

QPointF OrbitCamera::toPixels(const Vector& view) const
{
    return QPointF(m_viewport.width(), m_viewport.height()) / 2 + QPointF(view.y, -view.z) * focalLength() / view.x;
}

QPointF OrbitCamera::onScreen(const Vector& direction) const
{
    const Vector view = glm::conjugate(m_rotation) * direction;
    return {view.y, -view.z};
}

std::optional<QPointF> OrbitCamera::project(const Vector& point) const
{
    const std::optional<QLineF> line = project(point, point);
    return line ? std::optional(line->p1()) : std::nullopt;
}

std::optional<QLineF> OrbitCamera::project(const Vector& from, const Vector& to) const
{
    // Cut to a little more than what is seen, so that QPainter never gets huge coordinates.
    const double slope = std::max(m_viewport.width(), m_viewport.height()) / focalLength();
    const auto insideBy = [this, slope](const Vector& v) {
        return std::array{v.x - m_distance / 100, slope * v.x - v.y, slope * v.x + v.y, slope * v.x - v.z,
                          slope * v.x + v.z};
    };
    const Vector a = toView(from);
    const Vector b = toView(to);
    const auto insideA = insideBy(a);
    const auto insideB = insideBy(b);
    double start = 0;
    double end = 1;
    for (std::size_t i = 0; i < insideA.size(); ++i) {
        if (insideA.at(i) < 0 && insideB.at(i) < 0)
            return std::nullopt;
        if (insideA.at(i) < 0)
            start = std::max(start, insideA.at(i) / (insideA.at(i) - insideB.at(i)));
        else if (insideB.at(i) < 0)
            end = std::min(end, insideA.at(i) / (insideA.at(i) - insideB.at(i)));
    }
    const QLineF line(toPixels(glm::mix(a, b, start)), toPixels(glm::mix(a, b, end)));
    // Rounding can defeat the cut when a line is vastly longer than the view is deep.
    constexpr double farOutside = 1e5;
    const bool sane = line.p1().manhattanLength() < farOutside && line.p2().manhattanLength() < farOutside;
    return start <= end && sane ? std::optional(line) : std::nullopt;
}

} // namespace propscope::ui
