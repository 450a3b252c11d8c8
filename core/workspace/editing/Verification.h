#pragma once

#include "core/workspace/editing/FixPlacer.h"

namespace propscope {

/// Fixes that have kept their promises on the edited text. Nothing is written before writeChanges.
struct VerifiedFixes {
    Placement placement;
    std::vector<FileChange> changes;
    /// Those that were left out, because they change the same text as an earlier one.
    std::size_t leftOut = 0;
};

/// Places the fixes, reads the edited text and links the project again. Refuses if a file has changed since it was
/// read, if a verdict is not reached or a finding stays, or if a new error appears.
std::expected<VerifiedFixes, Message> verifyFixes(const Project& project, std::span<const Fix> fixes, int jobs = 0);

} // namespace propscope
