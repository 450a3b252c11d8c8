#pragma once

#include <cstddef>
#include <functional>

namespace propscope {

/// Calls `work` once for each index below `count`, on up to `jobs` threads (zero: one a core), the caller's included.
void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

} // namespace propscope
