#pragma once

#include "core/base/Text.h"

#include <array>
#include <optional>

namespace propscope {

struct RigBone {
    Text name;
    /// An index into the bones, always lower than this bone's own.
    std::optional<std::size_t> parent;
    /// The reference pose, relative to the parent. The quaternion is x, y, z, w.
    std::array<double, 4> quaternion{0, 0, 0, 1};
    std::array<double, 3> location{};
    std::array<double, 3> scale{1, 1, 1};
};

struct RigSocket {
    Text name;
    /// Empty on a static mesh.
    Text bone;
    std::array<double, 3> location{};
    /// Pitch, yaw, roll.
    std::array<double, 3> rotation{};
    std::array<double, 3> scale{1, 1, 1};
};

enum class RigKind : unsigned char { Skeleton, SkeletalMesh, StaticMesh };

/// The bones and sockets of one asset. Only a Skeleton has bones.
struct Rig {
    RigKind kind = RigKind::Skeleton;
    Text name;
    /// A skeletal mesh's Skeleton asset, as an object path.
    Text skeletonPath;
    std::vector<RigBone> bones;
    std::vector<RigSocket> sockets;
};

} // namespace propscope
