#pragma once

#include "core/targeting/Resolver.h"

namespace propscope::ui {

/// What the 3D view shows of a scene, all in world space.
struct Picture {
    struct Limb {
        targeting::Vector joint;
        /// The parent's joint, or this one again.
        targeting::Vector from;
        /// A root, or an IK target: its line to its parent is no part of the body.
        bool isHelper = false;
    };

    std::vector<targeting::Link> chain;
    targeting::Transform result;
    /// The literal, when it is set and ignored.
    std::optional<targeting::Transform> ghost;
    std::vector<Limb> limbs;
    std::vector<targeting::Vector> sockets;
    /// The mesh plays no part in the result.
    bool meshIgnored = false;
    std::vector<std::optional<targeting::Vector>> targets;

    static Picture of(const targeting::Scene& scene, const targeting::Resolution& resolution);
    /// The points that should all be in view.
    std::vector<targeting::Vector> extent() const;
};

} // namespace propscope::ui
