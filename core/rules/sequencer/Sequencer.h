#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// Can Sequencer bind the object, and does it offer a track for the subject? A member of a struct that has a track
/// counts, as one of its channels.
Verdict judgeSequencer(const Overlay& overlay, const Subject& subject, const Trace& trace);
Explanation explainSequencer(const Overlay& overlay, const Subject& subject);

/// The part of the subject's path that becomes the track: up to the first link that is animatable, else all of it.
Subject trackedPart(const Overlay& overlay, const Subject& subject);

} // namespace propscope
