#pragma once

#include "core/readers/code/FactSink.h"

/// The facts that tell whether the events of a custom Blueprint type are ever bound.
namespace propscope::code {

/// Yields CompilerVariable for the declarations among `tokens`.
void scanCompilerVariables(Range tokens, FactSink& sink);

/// Yields CompilerRegistration for a body that names GetCompilers.
void scanCompilerRegistrations(Range body, FactSink& sink);

/// Yields BindCall or UnbindCall if `name`, one of those functions, is called here.
void scanBindingCall(const Token* name, Text scope, FactSink& sink);

} // namespace propscope::code
