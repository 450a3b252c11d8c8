#pragma once

#include "core/rules/events/CustomBlueprint.h"

namespace propscope {

/// A UBlueprint, or a class of unknown ancestry that is named like one or overrides AllowsDynamicBinding.
bool isAssetClass(const Project& project, const Type& type);

/// Looks for the code that makes Blueprints of `boundClass` with an asset class of the project's, and for a compiler's
/// registration. Leaves `parts` alone if there is none.
void findTie(const Project& project, const Type& boundClass, CustomBlueprint& parts);

} // namespace propscope
