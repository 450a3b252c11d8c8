#pragma once

#include "core/model/TypeIndex.h"

namespace propscope {

/// Sets each type's parent and its own and inherited traits. Cuts and reports cycles and over-long chains.
void linkInheritance(std::span<Type> types, const TypeIndex& index, std::vector<Problem>& problems);

/// Gives ContainsInstancedReference to the structs that hold such a member at any depth, and doubt to those that may.
/// The members' types must be resolved.
void spreadInstancing(std::span<Type> types, EngineVersion version);

} // namespace propscope
