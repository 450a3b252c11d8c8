#pragma once

#include "core/model/Text.h"

#include <array>
#include <cstdint>
#include <cstring>

/// The lexer's inner loops. Each takes a position and the end of the text, and returns a position.
namespace propscope::cpp {

inline constexpr auto kNameBytes = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = isNameCharacter(static_cast<char>(byte));
    return table;
}();

inline const char* findByte(const char* at, const char* end, char wanted)
{
    const void* found = std::memchr(at, wanted, static_cast<std::size_t>(end - at));
    return found ? static_cast<const char*>(found) : end;
}

inline const char* endOfName(const char* at, const char* end)
{
    while (at != end && kNameBytes[static_cast<unsigned char>(*at)])
        ++at;
    return at;
}

std::uint32_t countLineFeeds(const char* at, const char* end);

const char* endOfNumber(const char* at, const char* end);

/// The four below start on the opening mark and return null if there is no closing one.
const char* endOfBlockComment(const char* at, const char* end);
const char* endOfString(const char* at, const char* end);
const char* endOfRawString(const char* at, const char* end);
const char* endOfCharacter(const char* at, const char* end);

/// The line feed that ends a directive, past continuation lines and block comments.
const char* endOfDirective(const char* at, const char* end);

} // namespace propscope::cpp
