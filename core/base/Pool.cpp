#include "core/base/Pool.h"

namespace propscope {

void* Pool::allocateElsewhere(std::size_t size, std::size_t alignment)
{
    constexpr std::size_t slabSize = std::size_t{32} * 1024;
    // A large item gets a slab of its own, so that the room left in the shared one is not lost.
    if (size > slabSize / 4)
        return m_slabs
            .emplace_back(std::make_shared_for_overwrite<std::max_align_t[]>(size / sizeof(std::max_align_t) + 1))
            .get();

    thread_local Slab shared;
    if (s_room.end - s_room.next < static_cast<std::ptrdiff_t>(size + alignment)) {
        shared = std::make_shared_for_overwrite<std::max_align_t[]>(slabSize / sizeof(std::max_align_t));
        auto* const begin = reinterpret_cast<std::byte*>(shared.get());
        s_room = {begin, begin, begin + slabSize};
    }
    m_slabs.push_back(shared);
    return allocate(size, alignment);
}

} // namespace propscope
