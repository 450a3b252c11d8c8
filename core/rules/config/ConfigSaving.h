#pragma once

#include "core/link/Overlay.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// Where a settings panel writes the property, and whether SaveConfig does. `type` is the class of its section.
std::vector<Section> savingSections(const Overlay& overlay, const Type& type, const Property& property,
                                    Text configName);

} // namespace propscope
