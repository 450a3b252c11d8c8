#pragma once

#include "core/model/IniIndex.h"
#include "core/model/Redirects.h"

namespace propscope {

/// The types need not be linked: that is done through the result.
std::unique_ptr<Redirects> linkRedirects(const Project& project);

/// Finds the class of each heading and the member of each key. Redirects play no part: the engine looks up a
/// class's present name in the file. The types and members must be linked.
std::unique_ptr<IniIndex> linkIni(const Project& project);

/// The key under which the editor looks for a member: its ConsoleVariable metadata, else its name.
Text iniKeyOf(const Property& member);

} // namespace propscope
