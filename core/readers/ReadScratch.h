#pragma once

#include "core/readers/cpp/TokenList.h"
#include "core/readers/header/Output.h"

namespace propscope {

/// The C++ readers' working memory. Kept from file to file, it spares them most allocations.
struct ReadScratch {
    cpp::TokenList tokens;
    header::Scratch header;
    /// What the last file left of its pool.
    Pool room;
};

} // namespace propscope
