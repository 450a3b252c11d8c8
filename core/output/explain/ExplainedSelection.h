#pragma once

#include "core/link/FlagReasons.h"
#include "core/model/Subject.h"
#include "core/rules/mirrors/Mirrors.h"

#include <map>

namespace propscope::report {

struct JudgedSubject {
    Subject subject;
    Verdicts verdicts;
};

/// What `explain` shows, gathered once for both of its formats.
struct ExplainedSelection {
    ExplainedSelection(const Project& project, const Selection& selection);

    const Explanation& explanationOf(Question question) const { return explanations.at(question); }

    /// As a SUBJECT argument.
    std::string name;
    Location location;
    /// One for each question, for a property; otherwise none.
    std::map<Question, Explanation> explanations;
    std::vector<FlagReason> flags;
    /// A struct property's members; or a type's properties, its own first and then each ancestor's.
    std::vector<JudgedSubject> members;
    std::optional<MirrorReport> mirrors;
};

/// The mark that a flag is shown with.
Outcome outcomeOf(FlagState state);

/// "void SetGlow(float Value)".
std::string signatureOf(const FunctionDecl& function);

} // namespace propscope::report
