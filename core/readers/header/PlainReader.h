#pragma once

#include "core/readers/header/Output.h"

namespace propscope::header {

/// The body of a reflected type, or the file itself, which has no name.
struct Scope {
    Text name;
    Access access = Access::Public;
    Members members;

    /// A file has members only if it is a snippet that was cut out of a class.
    bool keepsMembers() const { return !name.empty() || !members.properties.empty() || !members.functions.empty(); }
};

/// Reads a statement that has no reflection macro before it. Always returns a later token.
const Token* readPlainStatement(const Token* at, Scope& scope, Output& output);

} // namespace propscope::header
