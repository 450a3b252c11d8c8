#pragma once

#include "core/model/EngineVersion.h"

#include <glm/ext/quaternion_double.hpp>
#include <glm/ext/vector_double3.hpp>

namespace propscope::targeting {

/// Left-handed, X forward, Y right, Z up, in centimetres.
using Vector = glm::dvec3;
/// GLM's constructor takes w first.
using Quaternion = glm::dquat;

/// In degrees.
struct Rotator {
    double pitch = 0;
    double yaw = 0;
    double roll = 0;

    bool operator==(const Rotator&) const = default;
};

/// FTransform.
struct Transform {
    Vector location{0};
    Quaternion rotation{1, 0, 0, 0};
    Vector scale{1};

    Vector map(const Vector& point) const;
};

/// A transform as a person writes it: the angles stay as they were typed.
struct Placement {
    Vector location{0};
    Rotator rotation;
    Vector scale{1};

    /// Loses nothing, even beside a pole.
    static Placement of(const Transform& transform);
    Transform transform() const;
    bool operator==(const Placement&) const = default;
};

/// The engine's `first * then`. Not associative under non-uniform scale.
Transform compose(const Transform& first, const Transform& then);
bool hasNegativeScale(const Transform& transform);

/// How the engine shares a turn between yaw and roll within 0.081 degrees of straight up or down.
enum class PoleRule : unsigned char { KeepYaw, ZeroRoll };

/// No value for the releases between the two rules, since the one that changed it is not known.
std::optional<PoleRule> poleRuleOf(EngineVersion version);

Quaternion toQuaternion(const Rotator& rotator);
/// As the engine does it, which snaps to a pole that is near.
Rotator toRotator(const Quaternion& quaternion, PoleRule rule);
/// Angles that give the same rotation back, however near a pole it is.
Rotator toExactRotator(const Quaternion& quaternion);
/// FVector::Rotation: X points along `direction`, with no roll.
Quaternion facing(const Vector& direction);

} // namespace propscope::targeting
