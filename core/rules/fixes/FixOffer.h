#pragma once

#include "core/link/Overlay.h"
#include "core/model/Subject.h"
#include "core/rules/Explanation.h"

namespace propscope {

struct Goal {
    Question question = Question::Sequencer;
    Verdict verdict = Verdict::Yes;
    /// The fix's sentence, with the edits as %1. Without one, the question's usual sentence.
    std::optional<Phrase> wording;
    /// A second answer that the fix promises, as in "keep it in PIE but not on duplicate".
    std::optional<std::pair<Question, Verdict>> also;
    /// No edit is dropped: one that the verdict can do without may be needed to link, or to avoid a warning.
    bool needsEveryEdit = false;
};

/// Adds a fix if the rule, run again with these edits, reaches the goal. Edits that are not needed for that are
/// dropped, and so is a fix that is already offered or that would change the engine.
void offerFix(const Overlay& overlay, const Subject& subject, const Goal& goal, std::vector<Edit> edits,
              std::vector<Fix>& fixes);

/// The object is a class, and the path leads through no container.
bool canHaveSetter(const Subject& subject);
/// Adds the conventional setter: to the class of a plain method of that name, else to the object's class, or to
/// the property's own if it is private.
Edit setterEdit(const Subject& subject);

} // namespace propscope
