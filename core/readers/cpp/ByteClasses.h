#pragma once

#include "core/readers/cpp/Scan.h"

namespace propscope::cpp {

/// One bit for each of 64 bytes, the first byte's lowest.
struct ByteClasses {
    static constexpr std::ptrdiff_t kWidth = 64;

    /// ASCII letters, digits and underscores.
    std::uint64_t word = 0;
    /// Spaces and control characters.
    std::uint64_t blank = 0;
    std::uint64_t lineFeeds = 0;
    std::uint64_t beyondAscii = 0;

    bool operator==(const ByteClasses&) const = default;
};

inline ByteClasses classifyOneByOne(const char* at)
{
    ByteClasses classes;
    for (int i = 0; i < ByteClasses::kWidth; ++i) {
        const auto byte = static_cast<unsigned char>(at[i]);
        classes.word |= std::uint64_t{byte < 0x80 && isNameCharacter(at[i])} << i;
        classes.blank |= std::uint64_t{byte <= ' '} << i;
        classes.lineFeeds |= std::uint64_t{byte == '\n'} << i;
        classes.beyondAscii |= std::uint64_t{byte >= 0x80} << i;
    }
    return classes;
}

inline ByteClasses classify(const char* at)
{
#ifdef PROPSCOPE_HAS_SSE2
    ByteClasses classes;
    const auto addPart = [&](int offset) {
        const auto bitsOf = [offset](__m128i matches) {
            return std::uint64_t{static_cast<unsigned>(_mm_movemask_epi8(matches))} << offset;
        };
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at + offset));
        classes.word |= bitsOf(nameCharacters(bytes));
        classes.blank |= bitsOf(bytesBetween(bytes, 0, ' '));
        classes.lineFeeds |= bitsOf(bytesEqual(bytes, '\n'));
        classes.beyondAscii |= bitsOf(bytes);
    };
    addPart(0);
    addPart(16);
    addPart(32);
    addPart(48);
    return classes;
#else
    return classifyOneByOne(at);
#endif
}

} // namespace propscope::cpp
