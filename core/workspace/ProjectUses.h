#pragma once

#include "core/uses/UseIndex.h"

namespace propscope {

/// What the window learns behind its first paint. Immutable, like the Snapshot that it belongs to.
struct ProjectUses {
    /// Never null.
    UseIndexPtr index;
    /// Of the checks on assets, rated as `propscope-cli check` rates them, less those that the baseline accepts.
    std::vector<Problem> findings;
    std::size_t acceptedCount = 0;
};

using ProjectUsesPtr = std::shared_ptr<const ProjectUses>;

} // namespace propscope
