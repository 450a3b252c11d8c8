#pragma once

#include "core/model/Project.h"
#include "core/rules/Question.h"

namespace propscope {

class UseIndex;

/// What a search looks at: a property on an object of one type.
struct Candidate {
    const Type& object;
    const Property& property;
    const Verdicts& verdicts;
    /// The questions on which its members answer otherwise.
    Questions partly;
    /// Without them, no state that needs them holds.
    const UseIndex* uses = nullptr;
    /// A pass over many rows gives copies that lie side by side, since fetching each would be most of its time.
    Text name = property.name();
    Text typeName = property.typeName;
};

/// What may follow `is:`.
struct SearchState {
    Text name;
    /// The state holds if this question's answer is yes or, without a question, if the test passes.
    std::optional<Question> question;
    bool (*test)(const Candidate&) = nullptr;
    bool needsUses = false;

    bool holdsFor(const Candidate& candidate) const
    {
        return question ? candidate.verdicts[*question] == Verdict::Yes : test(candidate);
    }
};

std::span<const SearchState> searchStates();

/// Never known of a struct by itself, since it depends on the object that holds it. That is no cause for concern.
bool isLeftToHolder(const Type& object, Question question);
/// Empty where the property has none.
Text categoryOf(const Property& property);
/// The struct of the value or of its elements. Null for other types, and where it was not found.
const Type* structOf(const Property& property);
/// Bit-fields count, whatever type they are declared with.
bool isBoolean(const Property& property);

} // namespace propscope
