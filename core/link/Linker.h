#pragma once

#include "core/model/Project.h"

namespace propscope {

/// Resolves parents and types and derives the flags. `files` includes the engine's, in any order.
ProjectPtr linkProject(ProjectInfo info, std::vector<SourceFile> files, int jobs = 1);

} // namespace propscope
