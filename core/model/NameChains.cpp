#include "core/model/NameChains.h"

#include "core/base/Prefetch.h"

#include <bit>
#include <utility>

namespace propscope {

NameChains::NameChains(std::vector<Text> names)
    : m_names(std::move(names)), m_slots(std::bit_ceil(m_names.size() * 2 + 1)), m_next(m_names.size()),
      m_hasEarlier(m_names.size())
{
    // Side by side the names fit in the processor's cache; strewn over the files' pools they do not.
    for (std::size_t at = 0; at < m_names.size(); ++at) {
        prefetch(ahead(m_names, at).data());
        m_names[at] = m_nameCopies.keep(m_names[at]);
    }
    for (auto position = static_cast<Position>(m_names.size()); position-- > 0;) {
        const std::uint32_t hash = hashOf(m_names[position]);
        m_next[position] = std::exchange(m_slots[slotOf(m_names[position], hash)], {position, hash}).first;
        if (m_next[position] != kEnd)
            m_hasEarlier[m_next[position]] = true;
    }
}

std::size_t NameChains::slotOf(Text name, std::uint32_t hash) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hash & mask;
    while (m_slots[slot].first != kEnd && (m_slots[slot].hash != hash || m_names[m_slots[slot].first] != name))
        slot = (slot + 1) & mask;
    return slot;
}

} // namespace propscope
