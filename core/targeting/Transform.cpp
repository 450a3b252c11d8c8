#include "core/targeting/Transform.h"

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace propscope::targeting {
namespace {

constexpr double kPoleThreshold = 0.4999995;
constexpr double kShortestAxis = 1e-4;
constexpr EngineVersion kLastKnownToKeepYaw{5, 0};
constexpr EngineVersion kFirstKnownToZeroRoll{5, 8};

/// To (-180, 180].
double wrapped(double degrees)
{
    const double angle = std::remainder(degrees, 360.0);
    return angle == -180 ? 180 : angle;
}

double degreesOf(double y, double x)
{
    return glm::degrees(std::atan2(y, x));
}

glm::dmat3 scaledAxes(const Transform& transform)
{
    glm::dmat3 axes = glm::mat3_cast(transform.rotation);
    for (int i = 0; i < 3; ++i)
        axes[i] *= transform.scale[i];
    return axes;
}

/// glm::quat_cast picks its pivot otherwise, and the pivot matters here because the axes may be sheared.
Quaternion quaternionOfAxes(const glm::dmat3& m)
{
    const double trace = m[0][0] + m[1][1] + m[2][2];
    if (trace > 0)
        return glm::normalize(Quaternion(trace + 1, m[1][2] - m[2][1], m[2][0] - m[0][2], m[0][1] - m[1][0]));

    int i = m[1][1] > m[0][0] ? 1 : 0;
    if (m[2][2] > m[i][i])
        i = 2;
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    Vector axis(0);
    axis[i] = 1 + m[i][i] - m[j][j] - m[k][k];
    axis[j] = m[i][j] + m[j][i];
    axis[k] = m[i][k] + m[k][i];
    return glm::normalize(Quaternion(m[j][k] - m[k][j], axis));
}

Quaternion mirroredRotation(const Transform& first, const Transform& then)
{
    const Vector scale = first.scale * then.scale;
    glm::dmat3 axes = scaledAxes(then) * scaledAxes(first);
    for (int i = 0; i < 3; ++i) {
        const double length = glm::length(axes[i]);
        if (length < kShortestAxis)
            return Transform().rotation;
        axes[i] /= scale[i] < 0 ? -length : length;
    }
    return quaternionOfAxes(axes);
}

} // namespace

Vector Transform::map(const Vector& point) const
{
    return rotation * (scale * point) + location;
}

Placement Placement::of(const Transform& transform)
{
    return {transform.location, toExactRotator(transform.rotation), transform.scale};
}

Transform Placement::transform() const
{
    return {location, toQuaternion(rotation), scale};
}

bool hasNegativeScale(const Transform& transform)
{
    return transform.scale.x < 0 || transform.scale.y < 0 || transform.scale.z < 0;
}

Transform compose(const Transform& first, const Transform& then)
{
    const bool mirrored = hasNegativeScale(first) || hasNegativeScale(then);
    return {then.map(first.location), mirrored ? mirroredRotation(first, then) : then.rotation * first.rotation,
            first.scale * then.scale};
}

std::optional<PoleRule> poleRuleOf(EngineVersion version)
{
    if (version <= kLastKnownToKeepYaw)
        return PoleRule::KeepYaw;
    if (version >= kFirstKnownToZeroRoll)
        return PoleRule::ZeroRoll;
    return std::nullopt;
}

Quaternion toQuaternion(const Rotator& rotator)
{
    const auto turn = [](double degrees, const Vector& axis) {
        return glm::angleAxis(glm::radians(std::fmod(degrees, 360.0)), axis);
    };
    // Pitch and roll turn the other way about their axes than yaw does.
    return turn(rotator.yaw, {0, 0, 1}) * turn(rotator.pitch, {0, -1, 0}) * turn(rotator.roll, {-1, 0, 0});
}

Rotator toRotator(const Quaternion& quaternion, PoleRule rule)
{
    const Quaternion& q = quaternion;
    const double lift = q.z * q.x - q.w * q.y;
    const double heading = degreesOf(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z));
    if (std::abs(lift) <= kPoleThreshold) {
        return {glm::degrees(std::asin(2 * lift)), heading,
                degreesOf(-2 * (q.w * q.x + q.y * q.z), 1 - 2 * (q.x * q.x + q.y * q.y))};
    }
    const double side = lift > 0 ? 1 : -1;
    const double spin = 2 * degreesOf(q.x, q.w);
    if (rule == PoleRule::ZeroRoll)
        return {side * 90, wrapped(side * spin), 0};
    return {side * 90, heading, wrapped(side * heading - spin)};
}

Rotator toExactRotator(const Quaternion& quaternion)
{
    // These sums separate yaw - roll from yaw + roll. At a pole one of the two vanishes, and any value will do.
    constexpr double vanished = 1e-12;
    const Quaternion& q = quaternion;
    const double up = std::hypot(q.z + q.x, q.w - q.y);
    const double down = std::hypot(q.z - q.x, q.w + q.y);
    double halfDifference = degreesOf(q.z + q.x, q.w - q.y);
    double halfSum = degreesOf(q.z - q.x, q.w + q.y);
    if (down < vanished)
        halfSum = halfDifference;
    else if (up < vanished)
        halfDifference = halfSum;
    return {2 * degreesOf(up, down) - 90, wrapped(halfSum + halfDifference), wrapped(halfSum - halfDifference)};
}

Quaternion facing(const Vector& direction)
{
    return toQuaternion(
        {degreesOf(direction.z, std::hypot(direction.x, direction.y)), degreesOf(direction.y, direction.x), 0});
}

} // namespace propscope::targeting
