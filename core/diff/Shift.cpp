#include "core/diff/Shift.h"

#include "core/model/Redirects.h"
#include "core/model/facts/Persistence.h"
#include "core/rules/Rules.h"
#include "core/rules/sequencer/Playback.h"
#include "core/rules/sequencer/Sequencer.h"
#include "core/rules/survival/Survival.h"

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

/// The questions whose answers differ only because `lacking` comes from a report without some of the facts that `full`
/// has.
Questions unrecordedQuestions(const Overlay& full, const Subject& subject, const Subject& lacking,
                              const Verdicts& ofLacking)
{
    const bool isByCode =
        subject.leaf().flags == lacking.leaf().flags && isSurvivalDecidedByCode(full.project(), subject);
    Questions unrecorded;
    for (const QuestionInfo& info : allQuestions()) {
        const bool isSurvival = &groupOf(info.question) == &groupOf(Question::Save);
        if (ofLacking[info.question] == Verdict::Unknown || (isByCode && isSurvival))
            unrecorded |= info.question;
    }
    const bool lacksRedirect =
        !full.project().redirects().empty() && lacking.object->brokenAncestor() && !subject.object->brokenAncestor();
    return lacksRedirect ? unrecorded : unrecorded.without({Question::Sequencer, Question::Events});
}

Questions shiftsNotWorthTelling(const Both<Overlay>& overlays, const Both<Subject>& subject,
                                const Both<Verdicts>& verdicts)
{
    Questions untold;
    const Both<bool> isWhole{overlays.before.project().knows<fact::SerializeBody>(),
                             overlays.after.project().knows<fact::SerializeBody>()};
    if (!isWhole.before && isWhole.after)
        untold = unrecordedQuestions(overlays.after, subject.after, subject.before, verdicts.before);
    else if (isWhole.before && !isWhole.after)
        untold = unrecordedQuestions(overlays.before, subject.before, subject.after, verdicts.after);
    // That a struct has gained or lost a replicated holder is told of that holder, not of each member.
    if (subject.after.object->kind() == TypeKind::Struct &&
        subject.before.leaf().flags.has(PropertyFlag::RepSkip) == subject.after.leaf().flags.has(PropertyFlag::RepSkip))
        untold |= Question::Replication;
    return untold;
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
    if (!shift.questions.empty())
        shift.questions = shift.questions.without(shiftsNotWorthTelling(overlays, subject, shift.verdicts));
    if (shift.questions.has(Question::Sequencer) || shift.verdicts.after[Question::Sequencer] != Verdict::Yes)
        return shift;
    const auto before = calledByPlayback(overlays.before, subject.before);
    const auto after = calledByPlayback(overlays.after, subject.after);
    if (before && after && !equalsIgnoringCase(*before, *after))
        shift.playback = {*before, *after};
    return shift;
}

} // namespace propscope::diff
