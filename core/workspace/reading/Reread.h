#pragma once

#include "core/workspace/Loader.h"

namespace propscope {

/// The project after a few of its files were saved or deleted. No folder is searched, since that is most of a load's
/// time, so a full load must follow to find new files and changed settings. Null if it has nothing to offer: no such
/// change was made, too many were, or no type is left.
ProjectPtr withChangedFilesReread(const Project& project, const LoadRequest& request, const ChangedPaths& changed);

} // namespace propscope
