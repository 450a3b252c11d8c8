#pragma once

#include "core/targeting/Scene.h"

namespace propscope::targeting {

/// Both resolve the scene and write the result, its steps and fixes, and the handles if the scene has targets.
std::string resolutionAsJson(const Scene& scene, EngineVersion version);
std::string resolutionAsText(const Scene& scene, EngineVersion version);

} // namespace propscope::targeting
