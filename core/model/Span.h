#pragma once

#include "core/base/Text.h"

#include <cstdint>

namespace propscope {

/// The bytes of a text from `begin` up to but not including `end`.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    /// No text that is read is long enough to overflow.
    static constexpr Span between(std::size_t from, std::size_t to)
    {
        return {static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to)};
    }
    static constexpr Span at(std::size_t offset) { return between(offset, offset); }

    constexpr bool empty() const { return begin == end; }
    constexpr Text in(Text text) const { return text.substr(begin, end - begin); }
    constexpr auto operator<=>(const Span&) const = default;
};

} // namespace propscope
