#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace propscope {

/// A set of enumerators whose values are bit positions.
template <typename Enum, typename Bits = std::uint32_t>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(Enum member) : m_bits(static_cast<Bits>(Bits{1} << std::to_underlying(member))) {}
    constexpr EnumSet(std::initializer_list<Enum> members)
    {
        for (const Enum member : members)
            *this |= member;
    }

    static constexpr EnumSet fromBits(Bits bits)
    {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }
    static constexpr EnumSet all() { return ~EnumSet(); }

    constexpr Bits bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool has(Enum member) const { return hasAny(member); }
    constexpr bool hasAny(EnumSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool hasAll(EnumSet other) const { return (m_bits & other.m_bits) == other.m_bits; }
    constexpr EnumSet without(EnumSet other) const { return *this & ~other; }

    constexpr EnumSet operator~() const { return fromBits(static_cast<Bits>(~m_bits)); }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(static_cast<Bits>(m_bits | other.m_bits)); }
    constexpr EnumSet operator&(EnumSet other) const { return fromBits(static_cast<Bits>(m_bits & other.m_bits)); }
    constexpr EnumSet operator^(EnumSet other) const { return fromBits(static_cast<Bits>(m_bits ^ other.m_bits)); }
    constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
    constexpr EnumSet& operator&=(EnumSet other) { return *this = *this & other; }
    constexpr bool operator==(const EnumSet&) const = default;

private:
    Bits m_bits = 0;
};

} // namespace propscope
