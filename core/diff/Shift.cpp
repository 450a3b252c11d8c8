#include "core/diff/Shift.h"

#include "core/rules/Rules.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"

namespace propscope::diff {
namespace {

/// No value where it is not known, and for a channel of its struct's track.
std::optional<std::string> calledByPlayback(const Overlay& overlay, const Subject& subject)
{
    if (trackedPart(overlay, subject).path.size() != subject.path.size())
        return std::nullopt;
    Playback playback = playbackOf(overlay, subject);
    return playback.route == PlaybackRoute::Unknown ? std::nullopt : std::optional(std::move(playback.setter));
}

} // namespace

void Shift::subtract(const Shift& other)
{
    for (const QuestionInfo& info : allQuestions()) {
        const Question question = info.question;
        if (verdicts.before[question] == other.verdicts.before[question] &&
            verdicts.after[question] == other.verdicts.after[question])
            questions = questions.without(question);
    }
    if (playback == other.playback)
        playback.reset();
}

Shift shiftOf(const Both<Overlay>& overlays, const Both<Subject>& subject)
{
    Shift shift{.verdicts = {judge(overlays.before, subject.before), judge(overlays.after, subject.after)}};
    for (const QuestionInfo& info : allQuestions()) {
        if (shift.verdicts.before[info.question] != shift.verdicts.after[info.question])
            shift.questions |= info.question;
    }
    if (shift.questions.has(Question::Sequencer) || shift.verdicts.after[Question::Sequencer] != Verdict::Yes)
        return shift;
    const auto before = calledByPlayback(overlays.before, subject.before);
    const auto after = calledByPlayback(overlays.after, subject.after);
    if (before && after && !equalsIgnoringCase(*before, *after))
        shift.playback = {*before, *after};
    return shift;
}

} // namespace propscope::diff
