#pragma once

#include "core/targeting/text/TransformWriter.h"

#include <QRandomGenerator>
#include <QTest>

#include <glm/gtc/quaternion.hpp>

namespace propscope::test {

inline constexpr double kTolerance = 1e-5;

/// q and -q are the same rotation.
inline bool isClose(const targeting::Quaternion& a, const targeting::Quaternion& b, double tolerance = kTolerance)
{
    return std::min(glm::length(a - b), glm::length(a + b)) < tolerance;
}

/// Angle by angle, modulo 360.
inline bool isClose(const targeting::Rotator& a, const targeting::Rotator& b)
{
    return std::ranges::all_of(std::array{a.pitch - b.pitch, a.yaw - b.yaw, a.roll - b.roll},
                               [](double gap) { return std::abs(std::remainder(gap, 360.0)) < kTolerance; });
}

inline bool isClose(const targeting::Transform& a, const targeting::Placement& b, double tolerance = kTolerance)
{
    return glm::distance(a.location, b.location) < tolerance && glm::distance(a.scale, b.scale) < tolerance &&
           isClose(a.rotation, toQuaternion(b.rotation), std::min(tolerance, kTolerance));
}

inline targeting::Placement randomPlacement(QRandomGenerator& random)
{
    const auto within = [&random](double limit) { return random.bounded(2 * limit) - limit; };
    return {{within(1e5), within(1e5), within(1e5)},
            {within(89), within(180), within(180)},
            {within(5), within(5), within(5)}};
}

} // namespace propscope::test

/// Compares a Transform with the Placement that the further arguments spell.
#define COMPARE_TRANSFORM(actual, ...)                                                                                 \
    QVERIFY2(isClose(actual, targeting::Placement{__VA_ARGS__}),                                                       \
             writeTransform(targeting::Placement::of(actual), targeting::TextForm::TransformToString).c_str())
