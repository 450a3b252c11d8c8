#pragma once

#include "core/rules/targeting/StructFlow.h"
#include "core/targeting/Scene.h"

namespace propscope::targeting {

/// The struct as far as the graph says, with samples for what is known only while the game runs. No value if its
/// LocationType is not known.
std::optional<Scene> sceneOf(const GraphStruct& value, Text ability);

} // namespace propscope::targeting
