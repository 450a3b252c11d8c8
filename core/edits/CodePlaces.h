#pragma once

#include "core/edits/Fix.h"
#include "core/model/EngineVersion.h"

#include <optional>

// The places in C++ that the readers keep no span of. They are found in the file's tokens when an edit is placed.
namespace propscope {

std::optional<Replacement> atEndOfFunction(Text text, const TextEdit& edit, EngineVersion version);
std::optional<Replacement> atEndOfType(Text text, const TextEdit& edit, EngineVersion version);
std::optional<Replacement> beforeMethod(Text text, const TextEdit& edit, EngineVersion version);

/// The offset of what follows the opening comments and directives.
std::size_t firstTokenIn(Text text, EngineVersion version);

} // namespace propscope
