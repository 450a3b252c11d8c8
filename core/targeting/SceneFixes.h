#pragma once

#include "core/targeting/Resolver.h"

namespace propscope::targeting {

/// A changed scene in which an ignored field counts, or a name is found.
struct SceneFix {
    Message message;
    /// The same change in C++, for a variable called Info.
    std::string code;
    Scene scene;
};

inline constexpr std::size_t kMostFixes = 4;

/// Each was resolved again, and is offered only if it then meets no fallback.
std::vector<SceneFix> fixesFor(const Scene& scene);

} // namespace propscope::targeting
