#include "core/diff/Diff.h"

#include "core/diff/Causes.h"
#include "core/diff/Renames.h"
#include "core/diff/Shift.h"
#include "core/diff/Wording.h"
#include "core/rules/replication/NetworkIndex.h"

#include <deque>

namespace propscope {
namespace diff {
namespace {

/// Structs that each hold the next one twice have exponentially many members.
constexpr std::size_t kMostNestedMembers = 20000;
constexpr std::size_t kLongestPathInClass = 256;
/// Each struct of a chain would otherwise go through all the others. What lies deeper is told of the classes.
constexpr std::size_t kLongestPathInStruct = 4;

using SubjectPair = Both<Subject>;

Change changeAt(const Location& location, ChangeKind kind, std::string subject, Message message)
{
    return {.kind = kind,
            .subject = std::move(subject),
            .message = std::move(message),
            .file = location.file ? location.file->path : std::string(),
            .line = location.line};
}

/// An inherited property is shown at the class whose change altered it.
Change changeOf(const Subject& subject, ChangeKind kind, Message message)
{
    const Property& outermost = *subject.path.front();
    return changeAt(outermost.owner == subject.object ? outermost.location() : subject.object->location(), kind,
                    subject.name(), std::move(message));
}

Change presenceChange(const Location& location, const std::string& subject, ChangeKind kind)
{
    const Phrase phrase =
        kind == ChangeKind::Added ? Phrase("added", "%1 was added") : Phrase("removed", "%1 was removed");
    return changeAt(location, kind, subject, {phrase, subject});
}

/// The nearest ancestors that the two versions of a class have in common.
std::optional<TypePair> commonBase(const TypePair& types)
{
    for (const Type* base = types.after->parent; base && types.before->parent; base = base->parent) {
        if (const Type* older = types.before->parent->ancestorNamed(base->name()))
            return TypePair{older, base};
    }
    return std::nullopt;
}

/// Only such a class can answer differently from its parent about an inherited property.
bool altersInherited(const Type& type)
{
    const Markup& markup = type.decl->markup;
    return markup.specifierOrMeta("HideFunctions") || markup.specifier("ShowFunctions") ||
           std::ranges::any_of(type.decl->functions, [](const FunctionDecl& function) {
               return equalsIgnoringCase(function.name.substr(0, 3), "Set");
           });
}

/// Its registration or its bReplicates has a say in whether inherited properties are sent.
bool altersReplication(const Project& project, const Type& type)
{
    const NetworkIndex::ClassFacts& code = project.derived<NetworkIndex>().of(type);
    return type.isBlueprint() || code.list || !code.switches.empty();
}

std::vector<const Property*> inheritedMembers(const Type& type)
{
    std::vector<const Property*> members;
    for (const Type* base = type.parent; base; base = base->parent) {
        for (const Property& property : base->properties)
            members.push_back(&property);
    }
    return members;
}

/// One HideCategories or bReplicates settles or unsettles dozens of the engine's own properties, which tells nothing.
void dropDoubtsAboutEngine(Shift& shift)
{
    for (const QuestionInfo& info : allQuestions()) {
        if (info.question != Question::Sequencer && (shift.verdicts.before[info.question] == Verdict::Unknown ||
                                                     shift.verdicts.after[info.question] == Verdict::Unknown))
            shift.questions = shift.questions.without(info.question);
    }
}

class Comparison {
public:
    Comparison(const Project& before, const Project& after) : m_overlays{Overlay(before), Overlay(after)} {}

    std::vector<Change> run()
    {
        const Both<EngineVersion> version{m_overlays.before.version(), m_overlays.after.version()};
        if (version.before != version.after)
            m_changes.push_back(changeAt({}, ChangeKind::Changed, {},
                                         {Phrase("version-changed", "The engine version changed from %1 to %2"),
                                          version.before.toString(), version.after.toString()}));

        const Project& after = m_overlays.after.project();
        std::vector<TypePair> pairs = pairTypes(m_overlays.before.project(), after);
        m_renamedTypes = pairRenamedTypes(pairs, after);
        std::ranges::move(typeRenameChanges(pairs, after), std::back_inserter(m_changes));
        const std::set<const Type*> affected = affectedTypes(pairs);
        for (const TypePair& types : pairs) {
            if (types.before && types.after) {
                compareTypes(types, version.before != version.after || affected.contains(types.after));
            } else {
                const Type& type = types.after ? *types.after : *types.before;
                m_changes.push_back(presenceChange(type.location(), std::string(type.name()),
                                                   types.after ? ChangeKind::Added : ChangeKind::Removed));
            }
        }
        std::ranges::stable_sort(m_changes, {}, [](const Change& each) { return std::tie(each.subject, each.file); });
        attachEchoes();
        return std::move(m_changes);
    }

private:
    /// A struct member's change, met again in a class's property.
    struct Echo {
        std::string subject;
        Questions questions;
    };

    void compareTypes(const TypePair& types, bool affected)
    {
        compareParents(types);
        compareOwnMembers(types, affected);
        const bool comparesAll = affected && (classDiffers(types) || altersInherited(*types.after));
        if (!comparesAll && !altersReplication(m_overlays.before.project(), *types.before) &&
            !altersReplication(m_overlays.after.project(), *types.after))
            return;
        const MemberIndex older(inheritedMembers(*types.before));
        for (const Property* member : inheritedMembers(*types.after)) {
            const bool isCompared = comparesAll || (member->flags.has(PropertyFlag::Net) && !member->owner->isStock);
            if (const Property* counterpart = isCompared ? older.counterpartOf(*member) : nullptr)
                compareWithMembers({{types.before, {counterpart}}, {types.after, {member}}});
        }
    }

    void compareParents(const TypePair& types)
    {
        const auto& [before, after] = types;
        if (equalsIgnoringCase(before->parentName(), after->parentName()) || after->kind() == TypeKind::Enum ||
            (before->decl->gaps | after->decl->gaps).has(Gap::Parent) || before->decl->parent == after->decl->parent ||
            m_renamedTypes.contains({before->parent, after->parent}))
            return;
        const Phrase phrase = before->parentName().empty() ? Phrase("parent-changed", "%1 now derives from %2")
                              : after->parentName().empty()
                                  ? Phrase("parent-changed", "%1 no longer derives from %3")
                                  : Phrase("parent-changed", "%1 now derives from %2, not %3");
        m_changes.push_back(changeAt(after->location(), ChangeKind::Changed, std::string(after->name()),
                                     {phrase, after->name(), after->parentName(), before->parentName()}));
    }

    void compareOwnMembers(const TypePair& types, bool affected)
    {
        const Both<std::vector<const Property*>> members{ownMembers(*types.before), ownMembers(*types.after)};
        const Both<MemberIndex> index{MemberIndex(members.before), MemberIndex(members.after)};
        const std::set<const Property*> renamed = compareRenamedMembers(types);
        const bool differs = classDiffers(types);
        for (const Property* member : members.after) {
            if (renamed.contains(member))
                continue;
            const Property* older = index.before.counterpartOf(*member);
            if (!older) {
                noteLoneMember(*member, *types.before, ChangeKind::Added);
                continue;
            }
            const SubjectPair subject{{types.before, {older}}, {types.after, {member}}};
            // What changes behind a struct's unchanged member is told of the inner struct.
            if (affected && (types.after->kind() != TypeKind::Struct || !sameMember(*older, *member) || differs))
                compareWithMembers(subject);
            else
                compareSubject(subject);
        }
        for (const Property* member : members.before) {
            if (!index.after.counterpartOf(*member) && !renamed.contains(member))
                noteLoneMember(*member, *types.after, ChangeKind::Removed);
        }
    }

    /// Returns them, of both versions.
    std::set<const Property*> compareRenamedMembers(const TypePair& types)
    {
        std::set<const Property*> renamed;
        for (const RenamedMember& member : renamedMembers(types, m_overlays.after.project())) {
            m_changes.push_back(memberRenameChange(member, m_overlays.after.project()));
            compareWithMembers({{types.before, {member.before}}, {types.after, {member.after}}});
            renamed.insert({member.before, member.after});
        }
        return renamed;
    }

    /// A type's rename is told of that type, not of each property that has it.
    bool isRetyped(const Property& before, const Property& after) const
    {
        const auto isRenamed = [&](ValueType PropertyType::* part) {
            return m_renamedTypes.contains({(before.type.*part).target, (after.type.*part).target});
        };
        const bool followsRename = isRenamed(&PropertyType::value) || isRenamed(&PropertyType::key);
        return followsRename ? before.type.container != after.type.container : !sameValueType(before, after);
    }

    /// `other` is the version of the type that does not declare the member.
    void noteLoneMember(const Property& member, const Type& other, ChangeKind kind)
    {
        if (!member.reflected)
            return;
        const Subject subject{member.owner, {&member}};
        const Property* inherited = other.parent ? other.parent->findProperty(member.name()) : nullptr;
        if (!inherited) {
            m_changes.push_back(presenceChange(member.location(), subject.name(), kind));
        } else if (kind == ChangeKind::Removed) {
            // It moved to a base class, so objects still have it.
            compareWithMembers({subject, {&other, {inherited}}});
        } else {
            compareWithMembers({{&other, {inherited}}, subject});
        }
    }

    void compareWithMembers(const SubjectPair& outermost)
    {
        std::deque<SubjectPair> pending{outermost};
        for (std::size_t count = 0; !pending.empty(); ++count) {
            if (count > kMostNestedMembers || pending.front().after.path.size() > kLongestPathInClass) {
                m_changes.push_back(changeOf(
                    outermost.after, ChangeKind::Changed,
                    {Phrase("too-nested", "%1 may have changed: only the first %2 of its nested members were compared"),
                     outermost.after.name(), count - 1}));
                return;
            }
            const SubjectPair subject = std::move(pending.front());
            pending.pop_front();
            compareSubject(subject);
            if (count + pending.size() > kMostNestedMembers ||
                (subject.after.object->kind() == TypeKind::Struct && subject.after.path.size() == kLongestPathInStruct))
                continue;
            const MemberIndex older(subject.before.members());
            for (const Property* member : subject.after.members()) {
                if (const Property* counterpart = older.counterpartOf(*member))
                    pending.push_back({subject.before.child(*counterpart), subject.after.child(*member)});
            }
        }
    }

    /// Leaves out what is told of the base class, of the property that holds the member, or of the member's struct.
    void dropRepeats(Shift& shift, const SubjectPair& subject)
    {
        const auto& [before, after] = subject;
        const bool inherited = before.path.front()->owner != before.object && after.path.front()->owner != after.object;
        if (const auto base = inherited ? commonBase({before.object, after.object}) : std::nullopt)
            shift.subtract(shiftOf(m_overlays, {{base->before, before.path}, {base->after, after.path}}));
        if (after.path.size() == 1 || shift.empty())
            return;

        const auto holder = [](const Subject& of) { return Subject{of.object, {of.path.begin(), of.path.end() - 1}}; };
        shift.subtract(shiftOf(m_overlays, {holder(before), holder(after)}));
        const auto inStruct = [](const Subject& of) {
            const auto inner = std::span(of.path).last(std::min(of.path.size() - 1, kLongestPathInStruct));
            return Subject{of.path[of.path.size() - inner.size() - 1]->type.value.target, {inner.begin(), inner.end()}};
        };
        const Questions remaining = shift.questions;
        // A struct that took another's place has no change of its own to stand for this one.
        if (inStruct(before).object->name() == inStruct(after).object->name())
            shift.subtract(shiftOf(m_overlays, {inStruct(before), inStruct(after)}));
        if (remaining != shift.questions && after.object->kind() == TypeKind::Class)
            m_echoes.emplace(
                std::pair(Subject{after.leaf().owner, {&after.leaf()}}.name(), Text(after.leaf().owner->file->path)),
                Echo{after.name(), remaining.without(shift.questions)});
    }

    void compareSubject(const SubjectPair& subject)
    {
        const auto& [before, after] = subject;
        Shift shift = shiftOf(m_overlays, subject);
        if (!shift.empty())
            dropRepeats(shift, subject);
        if (after.path.front()->owner->isStock && before.path.front()->owner->isStock)
            dropDoubtsAboutEngine(shift);
        const bool isOwn =
            after.path.size() == 1 && (after.leaf().owner == after.object || before.leaf().owner == before.object);
        const bool declarationDiffers =
            isOwn && before.leaf().reflected && after.leaf().reflected &&
            (isRetyped(before.leaf(), after.leaf()) || !changedFlags(before.leaf(), after.leaf()).empty());
        if (shift.empty() && !declarationDiffers)
            return;

        Causes causes(m_overlays, subject);
        addVerdictChanges(after, shift, causes);
        if (shift.playback)
            addPlaybackChange(after, *shift.playback, causes);
        if (declarationDiffers)
            addDeclarationChanges(subject, causes);
    }

    /// The questions of a group that went the same way make one change.
    void addVerdictChanges(const Subject& subject, const Shift& shift, Causes& causes)
    {
        const auto verdictOf = [&](Question question) {
            return Both<Verdict>{shift.verdicts.before[question], shift.verdicts.after[question]};
        };
        Questions left = shift.questions;
        for (const QuestionInfo& first : allQuestions()) {
            if (!left.has(first.question))
                continue;
            const Both<Verdict> verdict = verdictOf(first.question);
            Questions together = first.question;
            for (const QuestionInfo& info : groupOf(first.question).questions) {
                if (left.has(info.question) && verdictOf(info.question) == verdict)
                    together |= info.question;
            }
            left = left.without(together);

            const bool certain = verdict.before != Verdict::Unknown && verdict.after != Verdict::Unknown;
            const ChangeKind kind = verdict.after == Verdict::Yes ? ChangeKind::Gained : ChangeKind::Lost;
            Change& change = m_changes.emplace_back(
                changeOf(subject, certain ? kind : ChangeKind::Changed,
                         verdictChangeMessage(subject.name(), first.question, verdict.before, verdict.after)));
            change.questions = together;
            change.causes = causes.ofVerdicts(together, verdict);
        }
    }

    void addPlaybackChange(const Subject& subject, const Both<std::string>& called, Causes& causes)
    {
        m_changes.push_back(
            changeOf(subject, ChangeKind::Changed, playbackChangeMessage(subject.name(), called.before, called.after)));
        m_changes.back().causes = causes.ofPlayback();
    }

    void addDeclarationChanges(const SubjectPair& subject, Causes& causes)
    {
        const auto& [before, after] = subject;
        if (causes.hasUntoldTypeChange() && isRetyped(before.leaf(), after.leaf()))
            m_changes.push_back(changeOf(after, ChangeKind::Changed,
                                         {Phrase("type-changed", "%1 changed its type from %2 to %3"), after.name(),
                                          shownType(before.leaf()), shownType(after.leaf())}));
        if (std::vector<Message> untold = causes.untoldFlagChanges(); !untold.empty()) {
            m_changes.push_back(changeOf(after, ChangeKind::Changed,
                                         {Phrase("flags-changed", "The flags of %1 changed"), after.name()}));
            m_changes.back().causes = std::move(untold);
        }
    }

    void attachEchoes()
    {
        for (Change& change : m_changes) {
            const auto [first, last] = m_echoes.equal_range({change.subject, change.file});
            for (auto echo = first; echo != last; ++echo) {
                if (echo->second.questions.hasAny(change.questions))
                    change.reachedAs.push_back(echo->second.subject);
            }
            std::ranges::sort(change.reachedAs);
        }
    }

    Both<Overlay> m_overlays;
    std::vector<Change> m_changes;
    RenamedTypes m_renamedTypes;
    /// By the member's own subject and its file, since structs may share a name.
    std::multimap<std::pair<std::string, Text>, Echo> m_echoes;
};

} // namespace
} // namespace diff

std::vector<Change> diffProjects(const Project& before, const Project& after)
{
    return diff::Comparison(before, after).run();
}

} // namespace propscope
