#pragma once

#include "core/readers/header/Output.h"

/// Each function returns the token after the declaration that it read.
namespace propscope::header {

/// `macro` is a UFUNCTION that hasArguments.
const Token* readFunction(const Token* macro, Members& members, Output& output);

/// A method without UFUNCTION, whose parameters follow `name`. Only constructors and notable ones are kept.
const Token* readPlainMethod(const Token* first, const Token* name, Text owner, Members& members, Output& output);

bool isDelegateMacro(const Token* at);

/// `first` is the UDELEGATE before `declaration`, or the same token.
const Token* readDelegate(const Token* first, const Token* declaration, Output& output);

} // namespace propscope::header
