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
    Position first(Text name) const { return m_slots[slotOf(name, hashOf(name))].first; }
    Position next(Position position) const { return m_next[position]; }
    bool isFirst(Position position) const { return !m_hasEarlier[position]; }
    bool isFirstOfSeveral(Position position) const { return m_next[position] != kEnd && !m_hasEarlier[position]; }

private:
    /// The hash tells most other names apart without fetching them.
    struct Slot {
        Position first = kEnd;
        std::uint32_t hash = 0;
    };

    static std::uint32_t hashOf(Text name) { return static_cast<std::uint32_t>(std::hash<Text>()(name)); }
    std::size_t slotOf(Text name, std::uint32_t hash) const;

    std::vector<Text> m_names;
    Pool m_nameCopies;
    std::vector<Slot> m_slots;
    std::vector<Position> m_next;
    std::vector<bool> m_hasEarlier;
};

} // namespace propscope
