#include "core/base/Utf8.h"

#include <cstdint>

namespace propscope {
namespace {

bool isWide(char32_t code)
{
    static constexpr std::pair<char32_t, char32_t> ranges[] = {{0x1100, 0x115f},   {0x2e80, 0xa4cf},  {0xac00, 0xd7a3},
                                                               {0xf900, 0xfaff},   {0xfe30, 0xfe6f},  {0xff00, 0xff60},
                                                               {0x1f300, 0x1faff}, {0x20000, 0x3fffd}};
    return std::ranges::any_of(ranges, [code](auto range) { return code >= range.first && code <= range.second; });
}

} // namespace

Utf8Character takeCharacter(Text& rest)
{
    const auto take = [&rest](std::size_t length, Utf8Character character) {
        rest.remove_prefix(length);
        return character;
    };
    constexpr Utf8Character invalid{kReplacementCharacter, kReplacementBytes};
    const auto lead = static_cast<unsigned char>(rest.front());
    if (lead < 0x80)
        return take(1, {lead, rest.substr(0, 1)});

    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || rest.size() < length)
        return take(1, invalid);
    char32_t code = lead & (0x7fU >> length);
    for (const char next : rest.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80)
            return take(1, invalid);
        code = code << 6 | static_cast<char32_t>(next & 0x3f);
    }
    const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    if (code < least || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return take(1, invalid);
    return take(length, {code, rest.substr(0, length)});
}

bool isPrintableAscii(Text text)
{
    const auto isOther = [](char c) { return static_cast<std::uint8_t>(c < ' ' || c > '~'); };
    // Compilers turn a loop of fixed length into vector instructions.
    constexpr std::size_t block = 16;
    if (text.size() < block)
        return std::ranges::none_of(text, isOther);
    std::uint8_t others = 0;
    for (std::size_t start = 0; start < text.size(); start += block) {
        const char* bytes = text.data() + std::min(start, text.size() - block);
        for (std::size_t i = 0; i < block; ++i)
            others |= isOther(bytes[i]);
    }
    return others == 0;
}

std::size_t displayWidth(Text text)
{
    if (isPrintableAscii(text))
        return text.size();
    std::size_t width = 0;
    while (!text.empty()) {
        const char32_t code = takeCharacter(text).code;
        width += code >= 0x80 && isWide(code) ? 2 : 1;
    }
    return width;
}

} // namespace propscope
