#include "core/model/Pool.h"

namespace propscope {

void* Pool::allocateBlock(std::size_t size)
{
    // Most files keep a few kilobytes, and a project has tens of thousands of them: grow slowly.
    constexpr std::size_t step = 1024;
    constexpr std::size_t blocksPerStep = 16;
    constexpr std::size_t largestBlock = 64 * step;
    const std::size_t capacity = std::min(largestBlock, step * (m_blocks.size() / blocksPerStep + 1));
    if (m_blocks.empty()) {
        m_blocks.reserve(blocksPerStep / 2);
    } else if (size > capacity / 4) {
        // A large item gets a block of its own, so that the room left in the last block is not lost.
        return m_blocks.emplace(m_blocks.end() - 1, std::make_unique_for_overwrite<std::byte[]>(size))->get();
    }
    m_capacity = std::max(size, capacity);
    m_used = size;
    return m_blocks.emplace_back(std::make_unique_for_overwrite<std::byte[]>(m_capacity)).get();
}

} // namespace propscope
