#pragma once

#include "core/base/Pool.h"

#include <cstdint>

namespace propscope {

/// Chains together the items of a list that share a name, in list order. Flat, since it is built at every load.
class NameChains {
public:
    using Position = std::uint32_t;
    static constexpr Position kEnd = ~Position{0};

    explicit NameChains(std::vector<Text> names);

    std::span<const Text> names() const { return m_names; }
    Position first(Text name) const { return m_slots[slotOf(name)]; }
    Position next(Position position) const { return m_next[position]; }
    bool isFirst(Position position) const { return !m_hasEarlier[position]; }
    bool isFirstOfSeveral(Position position) const { return m_next[position] != kEnd && !m_hasEarlier[position]; }

private:
    std::size_t slotOf(Text name) const;

    std::vector<Text> m_names;
    Pool m_nameCopies;
    std::vector<Position> m_slots;
    std::vector<Position> m_next;
    std::vector<bool> m_hasEarlier;
};

} // namespace propscope
