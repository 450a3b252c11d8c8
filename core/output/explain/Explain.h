#pragma once

#include "core/model/Subject.h"

namespace propscope {

enum class Colouring : std::uint8_t { None, Ansi };

/// All that is known of a property, a type or a function, for a person at a terminal.
std::string explainAsText(const Project& project, const Selection& selection, Colouring colouring = Colouring::None);
/// The same for a script.
std::string explainAsJson(const Project& project, const Selection& selection);

} // namespace propscope
