#include "core/rules/Rules.h"

#include "core/rules/Trace.h"

namespace propscope {
namespace {

/// Bounds the look into nested structs, whose paths can multiply without end.
constexpr std::size_t kMostMembersVisited = 400;
constexpr std::size_t kDeepestMemberVisited = 12;

const std::vector<EngineVersion>& comparedVersions()
{
    static const std::vector<EngineVersion> versions = EngineVersion::known();
    return versions;
}

/// Says which runs of versions would answer otherwise. `byVersion` is beside comparedVersions().
void noteOtherVersions(std::span<const Verdicts> byVersion, Question question, Explanation& explanation)
{
    const std::vector<EngineVersion>& versions = comparedVersions();
    const Trace notes(explanation.notes);
    for (std::size_t first = 0, last = 0; first < versions.size(); first = ++last) {
        const Verdict verdict = byVersion[first][question];
        while (last + 1 < versions.size() && byVersion[last + 1][question] == verdict)
            ++last;
        if (verdict == explanation.verdict)
            continue;
        const Message range = first == last ? Message::verbatim(versions[first].toString())
                                            : Message(Phrase("version-range", "%1 to %2"), versions[first].toString(),
                                                      versions[last].toString());
        notes.info({verdict == Verdict::Yes  ? Phrase("other-versions", "In UE %1 the answer would be yes.")
                    : verdict == Verdict::No ? Phrase("other-versions", "In UE %1 the answer would be no.")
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

/// The group is judged once under each version, however many of its questions are asked.
void explainInto(std::vector<Explanation>& explanations, const Overlay& overlay, const Subject& subject,
                 const QuestionGroup& group, std::span<const QuestionInfo> asked)
{
    std::vector<Verdicts> byVersion;
    byVersion.reserve(comparedVersions().size());
    for (const EngineVersion version : comparedVersions())
        byVersion.push_back(group.judge(overlay.under(version), subject));
    for (const QuestionInfo& info : asked) {
        Explanation& explanation = explanations.emplace_back(group.explain(overlay, subject, info.question));
        noteOrigin(subject, explanation);
        noteOtherVersions(byVersion, info.question, explanation);
    }
}

} // namespace

Verdicts judge(const Overlay& overlay, const Subject& subject)
{
    Verdicts verdicts;
    for (const QuestionGroup& group : questionGroups())
        verdicts.add(group.judge(overlay, subject));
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
    std::vector<Explanation> explanations;
    explainInto(explanations, overlay, subject, groupOf(question), {&questionInfo(question), 1});
    return std::move(explanations.front());
}

std::vector<Explanation> explainAll(const Overlay& overlay, const Subject& subject)
{
    std::vector<Explanation> explanations;
    explanations.reserve(allQuestions().size());
    for (const QuestionGroup& group : questionGroups())
        explainInto(explanations, overlay, subject, group, group.questions);
    return explanations;
}

} // namespace propscope
