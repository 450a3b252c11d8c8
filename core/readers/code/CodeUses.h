#pragma once

#include "core/model/EngineVersion.h"
#include "core/model/Use.h"

#include <unordered_set>

namespace propscope {

/// The places in a source file's functions that spell one of the names. Without a compiler the object's type is
/// known only from declarations in the same function and from the members that lead to it.
FileUses readCodeUses(Text text, EngineVersion version, const std::unordered_set<Text>& names);

} // namespace propscope
