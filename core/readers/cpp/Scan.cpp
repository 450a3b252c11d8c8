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
    constexpr std::ptrdiff_t width = Block::kWidth;
    if (end - at < width)
        return static_cast<std::uint32_t>(std::count(at, end, '\n'));
    int count = 0;
    for (; end - at > width; at += width)
        count += std::popcount(Block(at).find<'\n'>());
    // The last block overlaps the one before.
    return static_cast<std::uint32_t>(count + std::popcount(Block(end - width).find<'\n'>() >> (width - (end - at))));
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
    for (at = findByte<'/'>(at + shortest - 1, end); at != end; at = findByte<'/'>(at + 1, end)) {
        if (at[-1] == '*')
            return at + 1;
    }
    return nullptr;
}

const char* findClosingQuote(const char* at, const char* end)
{
    for (++at; (at = findByte<'\n', '"', '\\'>(at, end)) != end && *at == '\\';)
        at += Text(at, end).starts_with("\\\r\n") ? 3 : std::min<std::ptrdiff_t>(end - at, 2);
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
    // Nearly all are one line without a comment.
    const char* lineEnd = findByte<'\n', '*', '\\'>(at, end);
    if (lineEnd == end || *lineEnd == '\n')
        return lineEnd;
    lineEnd = findByte<'\n'>(lineEnd, end);
    while (lineEnd != end) {
        const char* comment = findBlockComment(at, lineEnd);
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
            lineEnd = findByte<'\n'>(at, end);
    }
    return lineEnd;
}

} // namespace propscope::cpp
