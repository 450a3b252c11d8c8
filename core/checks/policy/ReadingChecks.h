#pragma once

#include "core/checks/Checks.h"

namespace propscope::checks {

/// The mistakes that only the header reader can see, since they leave no declaration behind.
std::span<const CheckInfo> readerChecks();
/// The other diagnostics of reading and linking: damage, and files that cannot be used.
std::span<const Text> readingDiagnosticIds();

/// An error where UnrealHeaderTool certainly fails, and else at most a warning: Propscope's own limits stop no build.
Severity severityOfReading(const Problem& problem);

} // namespace propscope::checks
