#pragma once

#include "core/readers/code/FactSink.h"

namespace propscope::code {

/// Follows a body token by token, and tells whether each is reached whenever the function runs.
class Reachability {
public:
    /// Tokens must be given in order, and none that opens or closes a block left out.
    bool isCertain(const Token* at);

private:
    /// The end of the outermost branch or loop that is open, or null.
    const Token* m_branchEnd = nullptr;
    bool m_mayHaveReturned = false;
};

/// As in `float Speed = 1` or `UFoo* Foo = ...`. A write through a pointer, `*Foo = 1`, leaves the member alone too.
bool declaresLocal(const Token* name);
bool isOneOf(Text name, std::initializer_list<Text> names);
/// The `;` that ends the statement, or the bracket that closes around it.
const Token* endOfStatement(const Token* at);

} // namespace propscope::code
