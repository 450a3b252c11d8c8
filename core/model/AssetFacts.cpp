#include "core/model/AssetFacts.h"

#include <cstring>

namespace propscope {

NameHash hashOfName(Text name)
{
    // Every name of every package passes through here, so only its length and its two ends count.
    constexpr std::uint64_t lowerCase = 0x2020202020202020;
    constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
    if (name.size() >= sizeof head) {
        std::memcpy(&head, name.data(), sizeof head);
        std::memcpy(&tail, name.data() + name.size() - sizeof tail, sizeof tail);
    } else {
        for (const char c : name)
            head = head << 8 | static_cast<unsigned char>(c);
    }
    const std::uint64_t mixed = ((head | lowerCase) + name.size()) * multiplier;
    return static_cast<NameHash>(((mixed ^ (mixed >> 32) ^ (tail | lowerCase)) * multiplier) >> 32);
}

} // namespace propscope
