#pragma once

#include "core/checks/Check.h"

namespace propscope::checks {

/// Looks up the UFUNCTION that a specifier of a class's property names, and reports it if it is missing.
/// The result has a function only where a header gives its whole declaration.
FunctionLookup requireFunction(const Property& property, const Entry& specifier, Inspection& inspection);

} // namespace propscope::checks
