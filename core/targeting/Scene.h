#pragma once

#include "core/base/Message.h"
#include "core/rules/targeting/Fields.h"
#include "core/targeting/Transform.h"

#include <expected>

namespace propscope::targeting {

template <typename Value>
using Result = std::expected<Value, Message>;

/// Reads a name, with or without the enum's own, or a value. `field` is for the error.
Result<LocationType> parseLocationType(Text text, Text field);

struct Bone {
    std::string name;
    /// In component space.
    Placement placement;
    /// Only for drawing.
    std::string parent;

    bool operator==(const Bone&) const = default;
};

struct Socket {
    std::string name;
    /// Relative to the bone.
    Placement placement;
    /// Empty on a static mesh, whose sockets are relative to the component.
    std::string bone;

    bool operator==(const Socket&) const = default;
};

struct Mesh {
    /// The asset that the bones and sockets came from, if any.
    std::string asset;
    std::vector<Bone> bones;
    std::vector<Socket> sockets;

    /// Both ignore case, and find nothing for None.
    const Bone* findBone(Text name) const;
    const Socket* findSocket(Text name) const;
    /// The sockets' names, then the bones'.
    std::vector<Text> names() const;
    /// Up to three names that `name` may be a mistyping of, nearest first.
    std::vector<Text> namesLike(Text name) const;
    bool operator==(const Mesh&) const = default;
};

struct Component {
    /// The world transform of what the component is attached to.
    Placement owner;
    Placement relative;
    Mesh mesh;

    bool operator==(const Component&) const = default;
};

inline constexpr std::size_t kMostTargets = 1000;

/// What the makers of target data handles are given.
struct Targets {
    /// Where each actor stands. No value means a null or destroyed actor.
    std::vector<std::optional<Vector>> actors;
    /// Each valid actor also stands for a hit result, traced from here to the actor.
    Vector traceStart{0};

    bool operator==(const Targets&) const = default;
};

/// One FGameplayAbilityTargetingLocationInfo and the things it refers to. No value means a null pointer.
struct Scene {
    LocationType locationType = LocationType::Literal;
    Placement literalTransform;
    std::optional<Placement> sourceActor;
    std::optional<Component> sourceComponent;
    std::string sourceSocketName;
    std::string sourceAbility;
    Targets targets;

    /// Whether the field differs from that of a new struct.
    bool isSet(Field field) const;
    bool operator==(const Scene&) const = default;
};

/// Whether the text spells the empty FName, or a null reference.
bool isNone(Text name);

} // namespace propscope::targeting
