#include "core/diff/Wording.h"

namespace propscope::diff {
namespace {

struct VerdictPhrases {
    Phrase no;
    Phrase yes;
    Phrase unknown;
};

/// In the order of Question.
constexpr VerdictPhrases kVerdictPhrases[kQuestionCount] = {
    {Phrase("verdict-lost", "%1 is no longer animatable"), Phrase("verdict-gained", "%1 is now animatable"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is animatable")},
    {Phrase("verdict-lost", "%1 no longer offers Blueprint events"),
     Phrase("verdict-gained", "%1 now offers Blueprint events"),
     Phrase("verdict-unknown", "It is no longer known whether %1 offers Blueprint events")},
    {Phrase("verdict-lost", "%1 is no longer saved"), Phrase("verdict-gained", "%1 is now saved"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is saved")},
    {Phrase("verdict-lost", "%1 no longer reaches a cooked game"),
     Phrase("verdict-gained", "%1 now reaches a cooked game"),
     Phrase("verdict-unknown", "It is no longer known whether %1 reaches a cooked game")},
    {Phrase("verdict-lost", "%1 is no longer written by SaveGameToSlot"),
     Phrase("verdict-gained", "%1 is now written by SaveGameToSlot"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is written by SaveGameToSlot")},
    {Phrase("verdict-lost", "%1 is no longer written to a SaveGame archive"),
     Phrase("verdict-gained", "%1 is now written to a SaveGame archive"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is written to a SaveGame archive")},
    {Phrase("verdict-lost", "%1 no longer survives duplication"),
     Phrase("verdict-gained", "%1 now survives duplication"),
     Phrase("verdict-unknown", "It is no longer known whether %1 survives duplication")},
    {Phrase("verdict-lost", "%1 no longer reaches Play In Editor"),
     Phrase("verdict-gained", "%1 now reaches Play In Editor"),
     Phrase("verdict-unknown", "It is no longer known whether %1 reaches Play In Editor")},
    {Phrase("verdict-lost", "%1 no longer survives copy and paste"),
     Phrase("verdict-gained", "%1 now survives copy and paste"),
     Phrase("verdict-unknown", "It is no longer known whether %1 survives copy and paste")},
    {Phrase("verdict-lost", "%1 is no longer exported to T3D"), Phrase("verdict-gained", "%1 is now exported to T3D"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is exported to T3D")},
    {Phrase("verdict-lost", "%1 is no longer restored by undo"), Phrase("verdict-gained", "%1 is now restored by undo"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is restored by undo")},
    {Phrase("verdict-lost", "%1 is no longer saved in Class Defaults"),
     Phrase("verdict-gained", "%1 is now saved in Class Defaults"),
     Phrase("verdict-unknown", "It is no longer known whether %1 is saved in Class Defaults")},
    {Phrase("verdict-lost", "%1 no longer comes from the spawn template"),
     Phrase("verdict-gained", "%1 now comes from the spawn template"),
     Phrase("verdict-unknown", "It is no longer known whether %1 comes from the spawn template")},
};

} // namespace

Message verdictChangeMessage(Text subject, Question question, Verdict before, Verdict after)
{
    if (before == Verdict::Unknown) {
        return {after == Verdict::Yes ? Phrase("verdict-settled", "The verdict of %1 for %2 went from unknown to yes")
                                      : Phrase("verdict-settled", "The verdict of %1 for %2 went from unknown to no"),
                subject, questionInfo(question).title};
    }
    const VerdictPhrases& phrases = kVerdictPhrases[std::to_underlying(question)];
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
