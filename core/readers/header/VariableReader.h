#pragma once

#include "core/readers/header/Output.h"

/// Each function returns the token after the declaration that it read.
namespace propscope::header {

/// `macro` is a UPROPERTY that hasArguments. Either it yields a property or a warning says why not.
const Token* readProperty(const Token* macro, Access access, Members& members, Output& output);

/// A data member without UPROPERTY.
const Token* readPlainMember(Range type, const Token* name, Access access, Members& members, Output& output);

/// A LAYOUT_ macro without UPROPERTY. Other macros are only skipped.
const Token* readPlainMacro(const Token* macro, Access access, Members& members, Output& output);

} // namespace propscope::header
