#pragma once

#include "core/base/Text.h"

namespace propscope {

inline constexpr char32_t kReplacementCharacter = 0xfffd;
inline constexpr Text kReplacementBytes = "\xef\xbf\xbd";

struct Utf8Character {
    char32_t code = 0;
    Text bytes;
};

/// Takes the first character off non-empty text. A byte that begins no valid sequence gives U+FFFD.
Utf8Character takeCharacter(Text& rest);

/// From the space to the tilde, as nearly all text is.
bool isPrintableAscii(Text text);

/// How many terminal columns the text fills: Chinese, Japanese and Korean characters take two.
std::size_t displayWidth(Text text);

} // namespace propscope
