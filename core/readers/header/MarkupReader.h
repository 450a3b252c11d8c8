#pragma once

#include "core/readers/header/Output.h"

namespace propscope::header {

/// Whether a pair of parentheses follows the macro's name.
inline bool hasArguments(const Token* macro)
{
    return macro[1].is('(') && macro[1].isClosed();
}

/// Reads a reflection macro that hasArguments. The excerpt runs up to `end`.
Markup readMarkup(const Token* macro, const Token* end, Output& output);

} // namespace propscope::header
