#pragma once

#include "core/readers/ReadContext.h"

#include <expected>

namespace propscope {

struct FlagList {
    PropertyFlags flags;
    /// Words that name no flag.
    std::vector<std::string> unknownWords;
};

/// Reads "CPF_Edit | CPF_Interp", "(Edit, Interp)", a whole `PropertyFlags:` line, or a hex or decimal number.
/// Fails if the text holds no flag at all.
std::expected<FlagList, Message> parseFlagList(Text text);

} // namespace propscope
