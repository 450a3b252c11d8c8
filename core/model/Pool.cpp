#include "core/model/Pool.h"

namespace propscope {

void* Pool::allocateBlock(std::size_t size)
{
    // Most files keep a few kilobytes, and a project has tens of thousands of them: grow slowly.
    constexpr std::size_t step = 1024;
    constexpr std::size_t largestBlock = 64 * step;
    m_capacity = std::max(size, std::min(largestBlock, step * (m_blocks.size() + 1)));
    m_used = size;
    return m_blocks.emplace_back(std::make_unique_for_overwrite<std::byte[]>(m_capacity)).get();
}

} // namespace propscope
