#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

/// For a subject that Sequencer can reach but does not offer. Where no edit would give a useful track, the steps say
/// what would.
void offerSequencerFixes(const Overlay& overlay, const Subject& subject, Explanation& explanation);

/// For a track that only writes the value, where the class is known to need more.
void offerRefreshingSetter(const Overlay& overlay, const Subject& subject, Explanation& explanation);

} // namespace propscope
