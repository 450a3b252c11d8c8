#pragma once

#include "core/model/EngineVersion.h"
#include "core/model/SourceFile.h"

namespace propscope {

inline constexpr std::size_t kLargestTextFile = std::size_t{32} << 20;
inline constexpr std::size_t kDeepestNesting = 256;

struct ReadScratch;

/// All that a reader is told beside the file's contents. Text readers get the output of decodeText.
struct ReadContext {
    /// With `/`. Only for naming and for hints such as a UHTHeaderDump folder: readers open nothing.
    Text path;
    EngineVersion version = kNewestEngine;
    /// Optional. A worker lends the same to one file after another.
    ReadScratch* scratch = nullptr;
};

} // namespace propscope
