#pragma once

#include "core/model/Project.h"

namespace propscope {

/// The diagnostics of the project's files and of the project as a whole. Those that hundreds of assets can share,
/// such as Git LFS pointers, are counted in one message.
std::vector<Problem> readingProblems(const ProjectInfo& info, std::span<const SourceFile> files);

/// The problem's file, or all the files of one that sums up many. None for a problem of the whole project.
std::vector<const SourceFile*> filesBehind(const Project& project, const Problem& problem);

} // namespace propscope
