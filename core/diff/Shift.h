#pragma once

#include "core/diff/Pairing.h"
#include "core/link/Overlay.h"
#include "core/rules/Question.h"

namespace propscope::diff {

/// What differs in a subject's behaviour.
struct Shift {
    Both<Verdicts> verdicts;
    /// Those whose verdicts differ.
    Questions questions;
    /// What playback calls, where that differs for a subject that stays animatable. Empty for a direct write.
    std::optional<Both<std::string>> playback;

    bool empty() const { return questions.empty() && !playback; }
    /// Leaves out what the other shift has too.
    void subtract(const Shift& other);
};

Shift shiftOf(const Both<Overlay>& overlays, const Both<Subject>& subject);

} // namespace propscope::diff
