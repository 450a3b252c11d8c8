#pragma once

#include "core/model/Project.h"

namespace propscope::checks {

/// Removes the problems that a `// propscope: ignore(id)` covers. One that covers any line from a reflection macro to
/// the name that it declares covers all those lines.
void dropSuppressed(const Project& project, std::vector<Problem>& problems);

} // namespace propscope::checks
