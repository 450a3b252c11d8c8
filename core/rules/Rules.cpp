#include "core/rules/Rules.h"

#include "core/rules/Trace.h"

namespace propscope {
namespace {

/// Bounds the look into nested structs, whose paths can multiply without end.
constexpr std::size_t kMostMembersVisited = 400;
constexpr std::size_t kDeepestMemberVisited = 12;

/// Says which runs of versions would answer otherwise.
void noteOtherVersions(const Overlay& overlay, const Subject& subject, Question question, Explanation& explanation)
{
    static const std::vector<EngineVersion> versions = EngineVersion::known();
    const Trace notes(explanation.notes);
    std::vector<Verdict> verdicts;
    verdicts.reserve(versions.size());
    for (const EngineVersion version : versions)
        verdicts.push_back(judge(overlay.under(version), subject, question));
    for (std::size_t first = 0, last = 0; first < versions.size(); first = ++last) {
        while (last + 1 < versions.size() && verdicts[last + 1] == verdicts[first])
            ++last;
        if (verdicts[first] == explanation.verdict)
            continue;
        const Message range = first == last ? Message::verbatim(versions[first].toString())
                                            : Message(Phrase("version-range", "%1 to %2"), versions[first].toString(),
                                                      versions[last].toString());
        notes.info({verdicts[first] == Verdict::Yes  ? Phrase("other-versions", "In UE %1 the answer would be yes.")
                    : verdicts[first] == Verdict::No ? Phrase("other-versions", "In UE %1 the answer would be no.")
                                                     : Phrase("other-versions", "In UE %1 the answer is not known."),
                    Evidence::Inferred},
                   {}, range);
    }
}

void noteOrigin(const Subject& subject, Explanation& explanation)
{
    const Trace notes(explanation.notes);
    const Property& leaf = subject.leaf();
    if (leaf.decl->traits.has(MemberTrait::NotCompiled))
        notes.caution({Phrase("not-compiled", "The Blueprint was saved without being compiled, so these are the flags "
                                              "as declared. Compile and save it."),
                       Evidence::Inferred},
                      leaf.location());
    if (leaf.owner->decl->gaps.has(Gap::Specifiers))
        notes.caution(
            {Phrase(
                 "rewritten-specifiers",
                 "UE4SS rewrote this header's specifiers, so its edit and Blueprint flags say nothing about the game."),
             Evidence::Documented},
            leaf.location());
}

Questions answeredOtherwise(const Overlay& overlay, const Subject& member, const Verdicts& ofStruct)
{
    Questions otherwise;
    for (const QuestionGroup& group : questionGroups()) {
        std::optional<Verdicts> ofMember;
        for (const QuestionInfo& info : group.questions) {
            const Verdict whole = ofStruct[info.question];
            if (!info.partlyIfMemberIs || whole == info.partlyIfMemberIs || whole == Verdict::Unknown)
                continue;
            if (!ofMember)
                ofMember = group.judge(overlay, member);
            if ((*ofMember)[info.question] == info.partlyIfMemberIs)
                otherwise |= info.question;
        }
    }
    return otherwise;
}

} // namespace

Verdicts judge(const Overlay& overlay, const Subject& subject)
{
    Verdicts verdicts;
    for (const QuestionGroup& group : questionGroups()) {
        const Verdicts ofGroup = group.judge(overlay, subject);
        for (const QuestionInfo& info : group.questions)
            verdicts[info.question] = ofGroup[info.question];
    }
    return verdicts;
}

Verdict judge(const Overlay& overlay, const Subject& subject, Question question)
{
    return groupOf(question).judge(overlay, subject)[question];
}

Questions partlyAnswered(const Overlay& overlay, const Subject& subject, const Verdicts& verdicts)
{
    Questions partly;
    if (verdicts[Question::Sequencer] == Verdict::No && componentOf(subject.leaf())) {
        const auto isAnimatable = [&](const Property* member) {
            return judge(overlay, subject.child(*member), Question::Sequencer) == Verdict::Yes;
        };
        return std::ranges::any_of(subject.unfolded(), isAnimatable) ? Question::Sequencer : partly;
    }
    if (subject.leaf().type.value.kind != ValueKind::Struct || !subject.leaf().reflected)
        return partly;
    std::vector<Subject> pending{subject};
    for (std::size_t next = 0, visited = 0; next < pending.size() && visited < kMostMembersVisited; ++next) {
        Subject inner = pending[next];
        const std::vector<const Property*> members = inner.members();
        inner.path.push_back(nullptr);
        for (const Property* member : members) {
            if (++visited > kMostMembersVisited)
                break;
            inner.path.back() = member;
            partly |= answeredOtherwise(overlay, inner, verdicts);
            if (member->type.value.kind == ValueKind::Struct &&
                inner.path.size() - subject.path.size() < kDeepestMemberVisited)
                pending.push_back(inner);
        }
    }
    return partly;
}

Explanation explain(const Overlay& overlay, const Subject& subject, Question question)
{
    Explanation explanation = groupOf(question).explain(overlay, subject, question);
    noteOrigin(subject, explanation);
    noteOtherVersions(overlay, subject, question, explanation);
    return explanation;
}

} // namespace propscope
