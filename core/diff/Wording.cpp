#include "core/diff/Wording.h"

namespace propscope::diff {

Message verdictChangeMessage(Text subject, Question question, Verdict before, Verdict after)
{
    if (before == Verdict::Unknown) {
        return {after == Verdict::Yes ? Phrase("verdict-settled", "The verdict of %1 for %2 went from unknown to yes")
                                      : Phrase("verdict-settled", "The verdict of %1 for %2 went from unknown to no"),
                subject, questionInfo(question).title};
    }
    const ChangeWording& phrases = questionInfo(question).change;
    return {after == Verdict::No ? phrases.no : after == Verdict::Yes ? phrases.yes : phrases.unknown, subject};
}

Message playbackChangeMessage(Text subject, Text before, Text after)
{
    if (after.empty())
        return {Phrase("playback-changed", "Playback now writes %1 directly and no longer calls %2"), subject, before};
    if (before.empty())
        return {Phrase("playback-changed", "Playback now calls %2 and no longer writes %1 directly"), subject, after};
    return {Phrase("playback-changed", "Playback of %1 now calls %2, not %3"), subject, after, before};
}

} // namespace propscope::diff
