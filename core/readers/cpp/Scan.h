#pragma once

#include "core/base/Text.h"

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define PROPSCOPE_HAS_SSE2
#endif

/// The lexer's inner loops. Each takes a position and the end of the text, and returns a position.
namespace propscope::cpp {

/// Of the no-break space, ideographic space or byte order mark that pasted text holds. 0 if `text` starts otherwise.
std::size_t sizeOfWideSpace(Text text);

const char* endOfAnyName(const char* at, const char* end);

#ifdef PROPSCOPE_HAS_SSE2

inline __m128i bytesEqual(__m128i bytes, char wanted)
{
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

inline __m128i bytesBetween(__m128i bytes, char low, char high)
{
    // With the range moved to the top of the signed bytes, one comparison does for two.
    const __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(INT8_MAX - high)));
    return _mm_cmpgt_epi8(moved, _mm_set1_epi8(static_cast<char>(INT8_MAX - (high - low) - 1)));
}

/// Of ASCII only.
inline __m128i nameCharacters(__m128i bytes)
{
    const __m128i letters = bytesBetween(_mm_or_si128(bytes, _mm_set1_epi8('a' - 'A')), 'a', 'z');
    const __m128i others = _mm_or_si128(bytesBetween(bytes, '0', '9'), bytesEqual(bytes, '_'));
    return _mm_or_si128(letters, others);
}

inline int leadingNameCharacters(const char* at)
{
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    return std::countr_one(static_cast<unsigned>(_mm_movemask_epi8(nameCharacters(bytes))));
}

/// Looks at sixteen bytes at once: a loop over bytes ends in a mispredicted branch for nearly every name.
inline const char* endOfName(const char* at, const char* end)
{
    constexpr int width = sizeof(__m128i);
    for (; end - at > width; at += width) {
        if (const int length = leadingNameCharacters(at); length < width)
            return (at[length] & 0x80) == 0 ? at + length : endOfAnyName(at + length, end);
    }
    return endOfAnyName(at, end);
}

#else

inline const char* endOfName(const char* at, const char* end)
{
    return endOfAnyName(at, end);
}

#endif

/// Sixteen bytes of the text.
class Block {
public:
    static constexpr std::ptrdiff_t kWidth = 16;

    explicit Block(const char* at) : m_at(at) {}

    /// One bit for each byte that is among `Wanted`, the first byte's lowest.
    template <char... Wanted>
    unsigned find() const
    {
#ifdef PROPSCOPE_HAS_SSE2
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(m_at));
        return (static_cast<unsigned>(_mm_movemask_epi8(bytesEqual(bytes, Wanted))) | ...);
#else
        unsigned bits = 0;
        for (int i = 0; i < kWidth; ++i)
            bits |= unsigned{((m_at[i] == Wanted) || ...)} << i;
        return bits;
#endif
    }

private:
    const char* m_at;
};

/// The first byte that is among `Wanted`, or `end`.
template <char... Wanted>
const char* findByte(const char* at, const char* end)
{
    constexpr std::ptrdiff_t width = Block::kWidth;
    for (; end - at >= 2 * width; at += 2 * width) {
        if (const unsigned found = Block(at).find<Wanted...>() | Block(at + width).find<Wanted...>() << width)
            return at + std::countr_zero(found);
    }
    return std::find_if(at, end, [](char byte) { return ((byte == Wanted) || ...); });
}

/// The first byte that is not among `Skipped`, or `end`.
template <char... Skipped>
const char* skipBytes(const char* at, const char* end)
{
    constexpr int width = Block::kWidth;
    for (; end - at >= width; at += width) {
        if (const int count = std::countr_one(Block(at).find<Skipped...>()); count < width)
            return at + count;
    }
    return std::find_if(at, end, [](char byte) { return ((byte != Skipped) && ...); });
}

std::uint32_t countLineFeeds(const char* at, const char* end);

const char* endOfNumber(const char* at, const char* end);

/// From an opening quote to the closing one, or else to the end of the line.
const char* findClosingQuote(const char* at, const char* end);

/// The three below start on the opening mark and return null if there is no closing one.
const char* endOfBlockComment(const char* at, const char* end);
const char* endOfRawString(const char* at, const char* end);
const char* endOfCharacter(const char* at, const char* end);

/// The line feed that ends a directive, past continuation lines and block comments.
const char* endOfDirective(const char* at, const char* end);

} // namespace propscope::cpp
