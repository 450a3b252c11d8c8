#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// Whether an event bound on the variable fires, the order of start-up that decides it, and how to stop it again.
std::vector<Section> firingSections(const Overlay& overlay, const Subject& subject);

} // namespace propscope
