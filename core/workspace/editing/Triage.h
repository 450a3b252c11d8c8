#pragma once

#include "core/edits/Fix.h"
#include "core/workspace/editing/FileChange.h"

// The ways to put a finding aside without mending it. None of these writes a file.
namespace propscope {

/// It stands on a line of C++ that is on this disk.
bool canBeSuppressed(const Problem& problem);
/// A `// propscope: ignore(id)` comment at the finding.
Fix suppressionOf(const Problem& problem);

/// Sets the check to "off" in the project's .propscope.json, whose comments and layout stay, or in a new one.
std::expected<FileChange, Message> turningOff(const Project& project, Text checkId);

/// These two use the default baseline, which is propscope-baseline.json in the opened folder.
std::expected<FileChange, Message> addingToBaseline(const Project& project, std::span<const Problem> problems);
/// Says how many problems it removed. A baseline that cannot be read adds one instead.
std::size_t dropAccepted(const Project& project, std::vector<Problem>& problems);

} // namespace propscope
