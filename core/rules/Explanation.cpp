#include "core/rules/Explanation.h"

namespace propscope {

Text evidenceId(Evidence evidence)
{
    static constexpr Text ids[] = {"source", "documented", "inferred", "unknown"};
    return ids[std::to_underlying(evidence)];
}

Phrase evidenceTitle(Evidence evidence)
{
    static constexpr Phrase titles[] = {Phrase("evidence", "read in engine source"), Phrase("evidence", "documented"),
                                        Phrase("evidence", "inferred"), Phrase("evidence", "not established")};
    return titles[std::to_underlying(evidence)];
}

Text outcomeId(Outcome outcome)
{
    static constexpr Text ids[] = {"passed", "failed", "undecided", "info", "caution"};
    return ids[std::to_underlying(outcome)];
}

} // namespace propscope
