#include "core/base/Pool.h"

namespace propscope {

void* Pool::allocateInNewSlab(std::size_t size)
{
    // Most files keep a few kilobytes, so slabs start small and grow slowly.
    constexpr std::size_t smallestSlab = 512;
    constexpr std::size_t largestSlab = std::size_t{32} * 1024;
    const std::size_t capacity = std::min(smallestSlab * (m_slabs.size() + 1), largestSlab);
    // A large item gets a slab of its own, so that the room left in the last one is not lost.
    if (size > capacity / 2 && !m_slabs.empty())
        return m_slabs.insert(m_slabs.end() - 1, std::make_unique_for_overwrite<std::byte[]>(size))->get();
    m_used = size;
    m_capacity = std::max(capacity, size);
    return m_slabs.emplace_back(std::make_unique_for_overwrite<std::byte[]>(m_capacity)).get();
}

} // namespace propscope
