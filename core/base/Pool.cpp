#include "core/base/Pool.h"

#include <utility>

namespace propscope {

Pool Pool::takeRoom()
{
    Pool room;
    if (!m_slabs.empty())
        room.m_slabs.push_back(m_slabs.back());
    room.m_capacity = m_capacity;
    room.m_used = std::exchange(m_used, m_capacity);
    return room;
}

void* Pool::allocateInNewSlab(std::size_t size)
{
    // Many pools keep a few kilobytes, so slabs start small and grow slowly.
    constexpr std::size_t smallestSlab = 512;
    constexpr std::size_t largestSlab = std::size_t{64} * 1024;
    const std::size_t capacity = std::min(m_capacity + smallestSlab, largestSlab);
    // A large item gets a slab of its own, so that the room left in the last one is not lost.
    if (size > capacity / 8 && !m_slabs.empty() && m_capacity - m_used > capacity / 8)
        return m_slabs.insert(m_slabs.end() - 1, std::make_unique_for_overwrite<std::byte[]>(size))->get();
    m_used = size;
    m_capacity = std::max(capacity, size);
    return m_slabs.emplace_back(std::make_unique_for_overwrite<std::byte[]>(m_capacity)).get();
}

} // namespace propscope
