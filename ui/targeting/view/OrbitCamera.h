#pragma once

#include "core/targeting/Transform.h"

#include <QLineF>
#include <QSizeF>

#include <span>

namespace propscope::ui {

/// A perspective camera that circles a point, in Unreal's left-handed frame with Z up.
class OrbitCamera {
public:
    using Vector = targeting::Vector;

    void setViewport(const QSizeF& size) { m_viewport = size; }
    /// In degrees.
    void orbit(double yaw, double pitch);
    void pan(const QPointF& pixels);
    /// Below 1 moves closer.
    void zoom(double factor);
    /// Keeps the direction, and shows all the points.
    void frame(std::span<const Vector> points);

    const Vector& pivot() const { return m_pivot; }
    double distance() const { return m_distance; }
    /// How many centimetres one pixel spans at that point.
    double pixelSizeAt(const Vector& point) const;

    /// No value for what is out of sight.
    std::optional<QPointF> project(const Vector& point) const;
    std::optional<QLineF> project(const Vector& from, const Vector& to) const;
    /// Where a direction points on the screen, without perspective.
    QPointF onScreen(const Vector& direction) const;

private:
    /// Depth, right and up from the eye.
    Vector toView(const Vector& point) const;
    QPointF toPixels(const Vector& view) const;
    double focalLength() const;

    targeting::Rotator m_heading{.pitch = -18, .yaw = 160};
    targeting::Quaternion m_rotation = toQuaternion(m_heading);
    Vector m_pivot{0};
    double m_distance = 600;
    QSizeF m_viewport{1, 1};
};

} // namespace propscope::ui
