#pragma once

#include "core/link/Edit.h"

namespace propscope {

/// The edits without which UnrealHeaderTool would reject the property once it is visible to Blueprints, as Interp and
/// BlueprintReadOnly make it. No value if none would do, as for a static array.
std::optional<std::vector<Edit>> editsForBlueprintVisibility(const Property& property, EngineVersion version);

} // namespace propscope
