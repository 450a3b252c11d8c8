#pragma once

namespace propscope {

/// Asks the processor for memory that a loop will soon read. Any address will do, even null.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace propscope
