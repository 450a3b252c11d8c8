#include "core/readers/cpp/Scan.h"

namespace propscope::cpp {
namespace {

/// Whether a backslash precedes the line feed at `lineEnd`.
bool isContinued(const char* begin, const char* lineEnd)
{
    return trimmed(Text(begin, lineEnd)).ends_with('\\');
}

/// Finds a block comment that opens between `at` and `lineEnd`, outside strings and line comments.
const char* findBlockComment(const char* at, const char* lineEnd)
{
    for (; lineEnd - at >= 2; ++at) {
        if (*at == '"') {
            at = findClosingQuote(at, lineEnd);
            if (at == lineEnd)
                return nullptr;
        } else if (*at == '/' && (at[1] == '*' || at[1] == '/')) {
            return at[1] == '*' ? at : nullptr;
        }
    }
    return nullptr;
}

} // namespace

std::size_t sizeOfWideSpace(Text text)
{
    for (const Text space : {"\xC2\xA0", "\xE3\x80\x80", "\xEF\xBB\xBF"}) {
        if (text.starts_with(space))
            return space.size();
    }
    return 0;
}

const char* endOfAnyName(const char* at, const char* end)
{
    while (at != end && isNameCharacter(*at) && ((*at & 0x80) == 0 || sizeOfWideSpace({at, end}) == 0))
        ++at;
    return at;
}

std::uint32_t countLineFeeds(const char* at, const char* end)
{
    std::uint32_t count = 0;
    at = findByte(at, end, '\n');
#ifdef PROPSCOPE_HAS_SSE2
    // Written out, since GCC 12 at -O3 miscompiles a loop that sums the comparisons in a byte.
    for (constexpr int width = sizeof(__m128i); end - at >= width; at += width) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
        const __m128i ones = _mm_and_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')), _mm_set1_epi8(1));
        const __m128i halves = _mm_sad_epu8(ones, _mm_setzero_si128());
        count += static_cast<std::uint32_t>(_mm_extract_epi16(halves, 0) + _mm_extract_epi16(halves, 4));
    }
#endif
    return count + static_cast<std::uint32_t>(std::count(at, end, '\n'));
}

const char* endOfNumber(const char* at, const char* end)
{
    for (at = endOfName(at, end); at != end; at = endOfName(at + 1, end)) {
        const bool isSeparator = *at == '\'' && end - at > 1 && isNameCharacter(at[1]);
        if (*at != '.' && !isSeparator)
            break;
    }
    return at;
}

const char* endOfBlockComment(const char* at, const char* end)
{
    constexpr std::ptrdiff_t shortest = 4;
    if (end - at < shortest)
        return nullptr;
    for (at = findByte(at + shortest - 1, end, '/'); at != end; at = findByte(at + 1, end, '/')) {
        if (at[-1] == '*')
            return at + 1;
    }
    return nullptr;
}

const char* findClosingQuote(const char* at, const char* end)
{
    for (++at; at != end && *at != '\n' && *at != '"'; ++at) {
        if (*at == '\\' && end - at > 1)
            at += Text(at, end).starts_with("\\\r\n") ? 2 : 1;
    }
    return at;
}

const char* endOfRawString(const char* at, const char* end)
{
    constexpr std::size_t longestDelimiter = 16;
    const Text rest(at + 1, end);
    const std::size_t open = rest.substr(0, longestDelimiter + 1).find('(');
    if (open == Text::npos)
        return nullptr;
    const std::string closing = concat(")", rest.substr(0, open), "\"");
    const std::size_t found = rest.find(closing, open);
    return found == Text::npos ? nullptr : rest.data() + found + closing.size();
}

const char* endOfCharacter(const char* at, const char* end)
{
    // The limit keeps an apostrophe in prose from pairing with a distant one.
    constexpr std::ptrdiff_t longest = 12;
    end = at + std::min(end - at, longest);
    for (++at; at != end && *at != '\n'; ++at) {
        if (*at == '\'')
            return at + 1;
        if (*at == '\\' && end - at > 1 && at[1] != '\n')
            ++at;
    }
    return nullptr;
}

const char* endOfDirective(const char* at, const char* end)
{
    const char* lineEnd = findByte(at, end, '\n');
    while (lineEnd != end) {
        const char* comment = findByte(at, lineEnd, '*') == lineEnd ? nullptr : findBlockComment(at, lineEnd);
        if (comment) {
            at = endOfBlockComment(comment, end);
            if (!at)
                return comment;
        } else if (isContinued(at, lineEnd)) {
            at = lineEnd + 1;
        } else {
            break;
        }
        if (at > lineEnd)
            lineEnd = findByte(at, end, '\n');
    }
    return lineEnd;
}

} // namespace propscope::cpp
