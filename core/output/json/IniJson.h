#pragma once

#include "core/model/Project.h"

namespace propscope::report {

/// A list of .ini files with only the lines that rules and checks need: redirects, the console variables that
/// rules ask about, and keys that name a member of one of `types`. Other settings may hold secrets, and stay out.
std::string iniFilesJson(const Project& project, std::span<const Type* const> types);

} // namespace propscope::report
