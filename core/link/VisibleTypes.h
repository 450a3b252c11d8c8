#pragma once

#include "core/model/Project.h"

namespace propscope {

/// The files' types in order, unlinked, less those that a better source describes too: a header hides a dump, and
/// an asset its text export. Sources of equal standing are all kept.
std::vector<Type> visibleTypes(std::span<const SourceFile> files, EngineVersion version);

} // namespace propscope
