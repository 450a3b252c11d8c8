#pragma once

#include "core/model/Project.h"

namespace propscope {

/// Resolves parents and types and derives the flags. `files` includes the engine's, in any order.
ProjectPtr linkProject(ProjectInfo info, std::vector<SourceFile> files, int jobs = 1);
/// The same for `earlier`'s own files, of which some have other contents or are gone. Far quicker if no more than
/// members and code have changed.
ProjectPtr relinkProject(const Project& earlier, std::vector<SourceFile> files, int jobs = 1);

} // namespace propscope
