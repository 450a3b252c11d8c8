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
    /// It is the object that is left behind, so the reference arrives as null.
    bool becomesNull = false;
};

/// All operations at once; the other verdicts are left as `no`.
Verdicts judgeSurvival(const Overlay& overlay, const Subject& subject, SurvivalWatch* watch = nullptr);
Explanation explainSurvival(const Overlay& overlay, const Subject& subject, Question operation);
/// For a struct that survives: notes the members that do not.
void noteLostMembers(const Overlay& overlay, const Subject& subject, Question operation, const Trace& notes,
                     Journey& journey);
/// Whether a class's own code, and not only declarations, has a say in what is kept.
bool isSurvivalDecidedByCode(const Project& project, const Subject& subject);

} // namespace propscope
