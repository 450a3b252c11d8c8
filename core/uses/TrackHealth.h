#pragma once

#include "core/uses/UseIndex.h"

namespace propscope {

/// Why a track certainly animates nothing. Empty if it may work.
Message whyTrackIsDead(const Project& project, const LinkedUse& track);

} // namespace propscope
