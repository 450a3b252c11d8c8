#pragma once

#include "core/model/EngineVersion.h"
#include "core/readers/cpp/TokenList.h"

namespace propscope::cpp {

inline constexpr std::size_t kMostTokens = 12'000'000;

/// Replaces the contents of `list`. Accepts any bytes.
void tokenise(Text text, Reading reading, EngineVersion version, TokenList& list);

} // namespace propscope::cpp
