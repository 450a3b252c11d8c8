#pragma once

#include "core/rules/Question.h"
#include "core/uses/UseIndex.h"

namespace propscope {

/// Why a track certainly animates nothing. Empty if it may work.
Message whyTrackIsDead(const Project& project, const LinkedUse& track);

struct TrackHealth {
    Verdict verdict = Verdict::Unknown;
    Message reason;
};

/// Whether the editor would still offer that track.
TrackHealth judgeTrack(const Project& project, const LinkedUse& track);

} // namespace propscope
