#pragma once

#include "core/targeting/NodeSketch.h"
#include "core/targeting/Scene.h"
#include "core/uses/UseIndex.h"

namespace propscope::targeting {

/// A place where the project names the struct or one of its makers.
struct Use {
    Location location;
    /// "UGA_Fire::Activate", or less where less is known.
    std::string scope;
    /// The line or the declaration.
    std::string code;
    /// Not empty where a field is written to no effect.
    Message warning;
    /// What to do about the warning, in order.
    std::vector<Message> steps;
    /// For a struct that a graph makes.
    std::optional<NodeSketch> sketch;
    /// The struct as it stands there, where that is known.
    std::optional<Scene> scene;
};

/// Those with a warning first, then by path and line, one for each line. With an index, a Blueprint has one for each
/// struct that its graphs make.
std::vector<Use> findUses(const Project& project, const UseIndex* index = nullptr);

} // namespace propscope::targeting
