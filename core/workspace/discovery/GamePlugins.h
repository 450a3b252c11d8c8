#pragma once

#include "core/workspace/discovery/Descriptor.h"

namespace propscope {

/// Sets SourceFile::isGamesOwnPlugin. A plugin whose folder is the opened one, `root`, stands by itself.
void markGamesOwnPlugins(std::span<SourceFile> files, std::span<const Descriptor> descriptors, const QString& root);

} // namespace propscope
