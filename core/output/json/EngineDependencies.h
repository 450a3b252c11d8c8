#pragma once

#include "core/model/Project.h"

namespace propscope::report {

/// The types of an installed engine that `roots` lead to through parents, members and signatures, in the order of
/// Project::types(). A saved report carries them, since it may be reopened where that engine is not.
std::vector<const Type*> engineDependencies(const Project& project, std::span<const Type* const> roots);

} // namespace propscope::report
