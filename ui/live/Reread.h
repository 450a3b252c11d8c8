#pragma once

#include "core/project/Loader.h"

namespace propscope::ui {

/// Whether the file has a watch of its own. An asset that declares nothing, such as a texture, has none.
bool isFollowed(const SourceFile& file);

/// The project with its saved files read again and no folder searched, which is most of a reload's time. It misses
/// new files and changed settings, so a full load must follow. Null if it has nothing to offer: no followed file was
/// saved, one is gone, or no type is left.
ProjectPtr withSavedFilesReread(const Project& project, const LoadRequest& request);

} // namespace propscope::ui
