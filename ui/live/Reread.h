#pragma once

#include "core/workspace/Loader.h"

#include <set>

namespace propscope::ui {

/// Absolute, in UTF-8.
using FolderPaths = std::set<std::string>;

/// Whether the file has a watch of its own. An asset that declares nothing, such as a texture, has none.
bool isFollowed(const SourceFile& file);

/// The project after a few files were saved, added or deleted. Only the `touched` folders are searched, since a whole
/// search is most of a reload's time. It misses changed settings, so a full load must follow. Null if it has nothing
/// to offer: no such change was made, too many were, or no type is left.
ProjectPtr withChangedFilesReread(const Project& project, const LoadRequest& request, const FolderPaths& touched);

} // namespace propscope::ui
