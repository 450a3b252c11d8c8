#pragma once

#include "core/edits/Fix.h"
#include "core/rules/Question.h"

namespace propscope {

/// How a fact about the engine is known. None was confirmed in a running editor.
enum class Evidence : std::uint8_t { Source, Documented, Inferred, Unknown };

Text evidenceId(Evidence evidence);
/// "read in engine source", "documented" and so on.
Phrase evidenceTitle(Evidence evidence);

/// Info is a statement that tests nothing; Caution is one that the reader should act on.
enum class Outcome : std::uint8_t { Passed, Failed, Undecided, Info, Caution };

Text outcomeId(Outcome outcome);

struct Step {
    Outcome outcome = Outcome::Info;
    Message message;
    Evidence evidence = Evidence::Source;
    Location location;
    /// C++ to show under the step, such as a skeleton to copy.
    std::string code;
};

/// A further answer beside the verdict: what playback calls, whether an event fires, the order of start-up.
struct Section {
    /// Its id is the JSON key.
    Phrase title;
    std::optional<Verdict> verdict;
    std::vector<Step> steps;
    /// The steps are moments in time, to be drawn as a sequence.
    bool isTimeline = false;
    /// The verdict depends on this one, so JSON gives it beside the verdict and not among the sections.
    bool isPrecondition = false;
};

/// A named part of an answer, such as a replication condition or an .ini key.
struct Detail {
    /// Its id is the JSON key, beside the verdict.
    Phrase title;
    /// One value, unless it is a list.
    std::vector<std::string> values;
    Location location;
    bool isList = false;
};

/// For the picture of an operation: the value before, what stops it, and the value after.
struct Journey {
    Message original;
    /// Short, such as "Transient". Empty when the value arrives.
    Message obstacle;
    Message result;
};

struct Explanation {
    Verdict verdict = Verdict::Unknown;
    /// "Glow is not animatable".
    Message headline;
    /// In the order in which the engine decides. Never empty. An Undecided step says what would settle it.
    std::vector<Step> steps;
    std::vector<Fix> fixes;
    std::vector<Section> sections;
    /// Assumptions, warnings and the answers of other engine versions.
    std::vector<Step> notes;
    /// Survival only.
    std::optional<Journey> journey;
    std::vector<Detail> details;
};

} // namespace propscope
