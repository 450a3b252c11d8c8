#pragma once

#include "core/rules/Explanation.h"
#include "core/targeting/Scene.h"

namespace propscope::targeting {

enum class LinkKind : std::uint8_t { Literal, Actor, Component, Bone, Socket };

Text linkKindId(LinkKind kind);
Phrase linkKindTitle(LinkKind kind);

/// One frame on the way from the world to the result.
struct Link {
    LinkKind kind = LinkKind::Literal;
    /// Of a bone or socket.
    std::string name;
    Transform world;
};

struct ResolverStep {
    Step step;
    /// The frame that this step arrives at, if any.
    std::optional<Link> link;
};

/// A field that is set and plays no part.
struct IgnoredField {
    Field field = Field::LiteralTransform;
    Step reason;
};

struct Resolution {
    /// What GetTargetingTransform returns.
    Transform transform;
    /// The rotation as the engine prints it.
    Rotator rotator;
    /// The newer pole rule's angles, where the version may have either rule and the two differ.
    std::optional<Rotator> otherRotator;
    /// Passed, Caution for a fallback or a dead edit, or Failed for a null source.
    Outcome outcome = Outcome::Passed;
    Message headline;
    /// From the world inwards.
    std::vector<ResolverStep> steps;
    std::vector<IgnoredField> ignored;
    /// What NetSerialize sends, and what follows from that.
    std::vector<Field> sent;
    std::vector<Step> network;

    std::vector<Link> chain() const;
    const IgnoredField* findIgnored(Field field) const;
};

Resolution resolve(const Scene& scene, EngineVersion version = kNewestEngine);

/// The transform with the angles that `version` prints; the older ones where its pole rule is not known.
Placement printedPlacement(const Transform& transform, EngineVersion version);

} // namespace propscope::targeting
