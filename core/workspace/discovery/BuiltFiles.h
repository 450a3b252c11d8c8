#pragma once

#include "core/workspace/discovery/Descriptor.h"

namespace propscope {

/// The plugins that the projects among `descriptors` use: those they name, their own unless switched off, and what
/// these depend on. No value without a project that could be read.
std::optional<std::vector<std::string>> enabledPlugins(std::span<const Descriptor> descriptors);

/// Sets each file's module kind, and clears isBuilt for disabled plugins, for reflected types in a .hpp file, and for
/// what lies outside the modules that the descriptors list, if they list any.
void markBuiltFiles(std::span<SourceFile> files, std::span<const Descriptor> descriptors);

} // namespace propscope
