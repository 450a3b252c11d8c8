#pragma once

#include "core/model/Project.h"

namespace propscope::targeting {

/// A place where the project names the struct or one of its makers.
struct Use {
    Location location;
    /// "UGA_Fire::Activate", or less where less is known.
    std::string scope;
    /// The line or the declaration.
    std::string code;
    /// Not empty where LiteralTransform is written to no effect.
    Message warning;
};

/// By path and line, one for each line.
std::vector<Use> findUses(const Project& project);

} // namespace propscope::targeting
