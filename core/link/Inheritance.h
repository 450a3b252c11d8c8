#pragma once

#include "core/model/TypeIndex.h"

namespace propscope {

/// Sets each type's parent and its own and inherited traits. Cuts and reports cycles and over-long chains.
void linkInheritance(std::span<Type> types, const TypeIndex& index, std::vector<Problem>& problems);

/// Gives ContainsInstancedReference to the structs that hold such a member at any depth, and doubt to those that may.
/// The members must have their types, and their flags as far as those do not depend on it.
void spreadInstancing(std::span<Type> types);
/// Whether spreadInstancing would make the same of a type after its members have changed. Both are fully linked.
bool holdsSameInstances(const Type& before, const Type& after);

} // namespace propscope
