#pragma once

#include "core/rules/Question.h"

namespace propscope::diff {

/// "ALamp::Glow is no longer saved".
Message verdictChangeMessage(Text subject, Question question, Verdict before, Verdict after);

/// The functions that playback called and calls. An empty name stands for a direct write.
Message playbackChangeMessage(Text subject, Text before, Text after);

} // namespace propscope::diff
