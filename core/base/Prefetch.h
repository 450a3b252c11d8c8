#pragma once

#include <algorithm>
#include <cstddef>

namespace propscope {

/// Asks the processor for memory that a loop will soon read. Any address will do, even null.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    // GCC would drop the call of a function that does nothing else.
    __asm__ volatile("");
#endif
}

/// The item far enough after `at` that what is fetched for it arrives in time.
const auto& ahead(const auto& items, std::size_t at, std::size_t distance = 12)
{
    return items[std::min(at + distance, items.size() - 1)];
}

} // namespace propscope
