#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Trace.h"

namespace propscope {

/// What an explanation of one operation collects while the rule runs.
struct SurvivalWatch {
    Question operation = Question::Save;
    Trace trace;
    /// The first thing that stops the value or leaves it in doubt, in a word or two.
    Message obstacle;
};

/// All eleven operations at once; the other verdicts are left as `no`.
Verdicts judgeSurvival(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch = nullptr);
Explanation explainSurvival(const Overlay& overlay, const Subject& subject, Question operation);

} // namespace propscope
