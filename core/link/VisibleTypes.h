#pragma once

#include "core/model/Project.h"

namespace propscope {

/// The files' types in order, unlinked, less those that a better source describes too: a header hides a dump, and
/// an asset its text export. Sources of equal standing are all kept.
std::vector<Type> visibleTypes(std::span<const SourceFile> files, EngineVersion version);

/// The built-in types that an installed engine lacks, but that derive from one that it has. As a file of that engine
/// they are linked to its ancestors, which the shared built-in ones cannot be. No value if there are none.
std::optional<SourceFile> builtInDescendants(std::span<const SourceFile> files, EngineVersion version);

} // namespace propscope
