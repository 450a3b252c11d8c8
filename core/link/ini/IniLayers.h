#pragma once

#include "core/model/IniIndex.h"

namespace propscope {

/// The project's .ini files, each with what its path makes of it, in the order in which the engine loads them.
std::vector<IniFile> layeredIniFiles(std::span<const SourceFile> files);

} // namespace propscope
