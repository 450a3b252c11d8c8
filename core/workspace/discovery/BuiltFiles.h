#pragma once

#include "core/workspace/discovery/Descriptor.h"

namespace propscope {

/// A file is built if it lies in the Source folder of a descriptor that lists its module. All are where no descriptor
/// lists any.
void markBuiltFiles(std::span<SourceFile> files, std::span<const Descriptor> descriptors);

} // namespace propscope
