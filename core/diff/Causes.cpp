#include "core/diff/Causes.h"

#include "core/link/Specifiers.h"
#include "core/rules/Rules.h"
#include "core/rules/sequencer/Playback.h"

namespace propscope::diff {
namespace {

constexpr PropertyFlags kAccessFlags{PropertyFlag::Protected, PropertyFlag::NativeAccessSpecifierPublic,
                                     PropertyFlag::NativeAccessSpecifierProtected,
                                     PropertyFlag::NativeAccessSpecifierPrivate};
constexpr PropertyFlags kSpellingFlags{PropertyFlag::UObjectWrapper, PropertyFlag::TObjectPtr};

/// `gone` for what only the old project has.
Message presenceMessage(Text what, bool gone)
{
    return {gone ? Phrase("cause-removed", "%1 was removed") : Phrase("cause-added", "%1 was added"), what};
}

Message specifierMessage(const Property& property, Text specifier, bool gone)
{
    if (!property.owner->isBlueprint())
        return presenceMessage(specifier, gone);
    const Phrase ticked = Phrase("cause-ticked", "%1 was ticked");
    const Phrase unticked = Phrase("cause-unticked", "%1 was unticked");
    if (specifier == "Interp")
        return {gone ? unticked : ticked, "Expose to Cinematics"};
    if (specifier == "EditAnywhere" || specifier == "EditDefaultsOnly")
        return {gone == (specifier == "EditAnywhere") ? unticked : ticked, "Instance Editable"};
    return {gone ? unticked : ticked, specifier};
}

Message accessMessage(Access access)
{
    return {Phrase("cause-access", "it is now %1"), access == Access::Public      ? "public"
                                                    : access == Access::Protected ? "protected"
                                                                                  : "private"};
}

bool namesSpecifier(const std::vector<Entry>& specifiers, Text name)
{
    return std::ranges::any_of(specifiers, [name](const Entry& entry) { return equalsIgnoringCase(entry.key, name); });
}

Verdict judgeWith(const Overlay& overlay, const Edit& edit, const Subject& subject, Question question)
{
    return judge(Overlay(overlay.project(), overlay.version(), {&edit, 1}), subject, question);
}

/// An edit of the side that has, or that lacks, the thing which differs.
Both<std::optional<Edit>> editOf(bool ofBefore, Edit edit)
{
    if (ofBefore)
        return {std::move(edit), std::nullopt};
    return {std::nullopt, std::move(edit)};
}

} // namespace

PropertyFlags changedFlags(const Property& before, const Property& after)
{
    return ((before.flags ^ after.flags) & before.known & after.known).without(kLinkTimeFlags | kSpellingFlags);
}

std::string shownType(const Property& property)
{
    const Text size = property.decl->arraySize;
    return size.empty() ? std::string(property.typeName) : concat(property.typeName, "[", size, "]");
}

Causes::Causes(const Both<Overlay>& overlays, const Both<Subject>& subject) : m_overlays(overlays), m_subject(subject)
{
    for (std::size_t i = 0; i < subject.after.path.size(); ++i) {
        const std::size_t first = m_differences.size();
        addMemberDifferences(*subject.before.path[i], *subject.after.path[i]);
        for (Difference& difference : std::span(m_differences).subspan(first))
            difference.ofLeaf = i + 1 == subject.after.path.size();
    }
    addSetterDifferences();
    addClassDifferences();
}

void Causes::addMemberDifferences(const Property& before, const Property& after)
{
    if (before.reflected != after.reflected) {
        m_differences.push_back({.sort = Sort::Reflection, .message = presenceMessage("UPROPERTY", before.reflected)});
        return;
    }
    PropertyFlags changed = changedFlags(before, after);
    changed = changed.without(addSpecifierDifferences(before, after, changed));
    if (!sameValueType(before, after)) {
        m_differences.push_back({.sort = Sort::ValueType,
                                 .message = {Phrase("cause-type", "the type of %1 changed from %2 to %3"), after.name(),
                                             shownType(before), shownType(after)}});
        changed = changed.without(
            {PropertyFlag::InstancedReference, PropertyFlag::ContainsInstancedReference, PropertyFlag::ExportObject});
    }
    addFlagDifferences(changed, after);

    for (const bool gone : {true, false}) {
        const Property& holder = gone ? before : after;
        for (const Entry& entry : holder.decl->markup.metadata) {
            if (!(gone ? after : before).decl->markup.meta(entry.key))
                m_differences.push_back(
                    {.sort = Sort::Specifier,
                     .message = presenceMessage(entry.key, gone),
                     .edit = editOf(gone, {Edit::Kind::RemoveMetadata, std::string(entry.key), &holder})});
        }
    }
}

PropertyFlags Causes::addSpecifierDifferences(const Property& before, const Property& after, PropertyFlags changed)
{
    const Both<std::vector<Entry>> written{m_overlays.before.specifiers(before), m_overlays.after.specifiers(after)};
    PropertyFlags accounted;
    for (const SpecifierInfo& specifier : allSpecifiers()) {
        const bool gone = namesSpecifier(written.before, specifier.name);
        if (gone == namesSpecifier(written.after, specifier.name))
            continue;
        const std::string name(specifier.name);
        const auto [forward, back] = gone ? std::pair(Edit::Kind::RemoveSpecifier, Edit::Kind::AddSpecifier)
                                          : std::pair(Edit::Kind::AddSpecifier, Edit::Kind::RemoveSpecifier);
        m_differences.push_back({.sort = name == "Setter" ? Sort::Function : Sort::Specifier,
                                 .message = specifierMessage(after, name, gone),
                                 .edit = {Edit{forward, name, &before}, Edit{back, name, &after}},
                                 .flags = specifier.flags & changed});
        accounted |= specifier.flags;
    }
    return accounted;
}

void Causes::addFlagDifferences(PropertyFlags changed, const Property& after)
{
    if (changed.without(PropertyFlag::Protected).hasAny(kAccessFlags)) {
        m_differences.push_back({.message = accessMessage(after.decl->access), .flags = changed & kAccessFlags});
        changed = changed.without(kAccessFlags);
    }
    for (const PropertyFlag flag : flagsIn(changed)) {
        const Phrase phrase = after.flags.has(flag) ? Phrase("cause-flag-set", "the flag %1 is now set")
                                                    : Phrase("cause-flag-cleared", "the flag %1 is no longer set");
        m_differences.push_back({.message = {phrase, flagName(flag)}, .flags = flag});
    }
}

void Causes::addSetterDifferences()
{
    const auto& [before, after] = m_subject;
    const std::string name = conventionalSetterName(after.leaf());
    const auto add = [this](Message message, Both<std::optional<Edit>> edit) {
        m_differences.push_back({.sort = Sort::Function, .message = std::move(message), .edit = std::move(edit)});
    };

    const Both<FunctionLookup> setter{m_overlays.before.findFunction(*before.object, name),
                                      m_overlays.after.findFunction(*after.object, name)};
    const Both<bool> exists{setter.before.function != nullptr, setter.after.function != nullptr};
    if (exists.before != exists.after) {
        const Subject& lacking = exists.before ? after : before;
        const Phrase marked = exists.before ? Phrase("cause-unreflected", "%1 is no longer a UFUNCTION")
                                            : Phrase("cause-reflected", "%1 is now a UFUNCTION");
        add(findPlainMethod(*lacking.object, name) ? Message(marked, name) : presenceMessage(name, exists.before),
            editOf(exists.after, {Edit::Kind::AddSetter, name, &lacking.leaf(), lacking.object}));
    } else if (exists.before && setter.before.deprecated != setter.after.deprecated) {
        const bool was = setter.before.deprecated == Presence::Found;
        add({was ? Phrase("cause-undeprecated", "%1 is no longer deprecated")
                 : Phrase("cause-deprecated", "%1 was deprecated"),
             name},
            editOf(was, {Edit::Kind::UndeprecateFunction, name, nullptr, (was ? setter.before : setter.after).type}));
    } else if (exists.before && setter.before.function->parameters.size() != setter.after.function->parameters.size()) {
        add({Phrase("cause-parameters", "the parameters of %1 changed"), name}, {});
    }

    const Both<HidingLookup> hiding{m_overlays.before.hidesFunction(*before.object, name),
                                    m_overlays.after.hidesFunction(*after.object, name)};
    const bool wasHidden = hiding.before.presence == Presence::Found;
    if (wasHidden != (hiding.after.presence == Presence::Found)) {
        const Type* hider = (wasHidden ? hiding.before : hiding.after).type;
        m_differences.push_back({.sort = Sort::Specifier,
                                 .message = {wasHidden ? Phrase("cause-unhidden", "HideFunctions no longer hides %1")
                                                       : Phrase("cause-hidden", "HideFunctions of %2 now hides %1"),
                                             name, hider->name()},
                                 .edit = editOf(wasHidden, {Edit::Kind::UnhideFunction, name, nullptr, hider})});
    }
}

void Causes::addClassDifferences()
{
    const Both<const Type*> object{m_subject.before.object, m_subject.after.object};
    if (object.before->parentName() != object.after->parentName() && !object.after->parentName().empty())
        m_differences.push_back({.message = {Phrase("cause-parent", "the parent of %1 is now %2"), object.after->name(),
                                             object.after->parentName()}});
    const Both<EngineVersion> version{m_overlays.before.version(), m_overlays.after.version()};
    if (version.before != version.after)
        m_differences.push_back({.sort = Sort::Version,
                                 .message = {Phrase("cause-version", "the engine version changed from %1 to %2"),
                                             version.before.toString(), version.after.toString()}});
}

/// The rules are asked, so that what they depend on is written down only once.
bool Causes::decides(const Difference& difference, Question question, Both<Verdict> verdict) const
{
    const auto& [before, after] = m_overlays;
    if (difference.sort == Sort::Reflection)
        return true;
    if (difference.sort == Sort::Version)
        return judge(before.under(after.version()), m_subject.before, question) == verdict.after ||
               judge(after.under(before.version()), m_subject.after, question) == verdict.before;
    const auto& [forward, back] = difference.edit;
    return (forward && judgeWith(before, *forward, m_subject.before, question) == verdict.after) ||
           (back && judgeWith(after, *back, m_subject.after, question) == verdict.before);
}

Message Causes::decidingStep(Question question) const
{
    const Explanation explanation = explain(m_overlays.after, m_subject.after, question);
    const Outcome wanted = explanation.verdict == Verdict::Yes  ? Outcome::Passed
                           : explanation.verdict == Verdict::No ? Outcome::Failed
                                                                : Outcome::Undecided;
    const auto& steps = explanation.steps;
    const auto found = std::ranges::find(steps.rbegin(), steps.rend(), wanted, &Step::outcome);
    return found == steps.rend() ? steps.back().message : found->message;
}

template <typename Predicate>
std::vector<Message> Causes::tell(Predicate isCause)
{
    std::vector<Message> messages;
    for (Difference& difference : m_differences) {
        if (!isCause(difference))
            continue;
        difference.told = true;
        // Two specifiers can stand for one checkbox.
        if (messages.empty() || messages.back().english() != difference.message.english())
            messages.push_back(difference.message);
    }
    return messages;
}

std::vector<Message> Causes::ofVerdicts(Questions questions, Both<Verdict> verdict)
{
    std::vector<Question> asked;
    for (const QuestionInfo& info : allQuestions()) {
        if (questions.has(info.question))
            asked.push_back(info.question);
    }
    std::vector<Message> causes = tell([&](const Difference& difference) {
        return std::ranges::any_of(asked, [&](Question question) { return decides(difference, question, verdict); });
    });
    // No one edit decides: several do together, or a difference that no edit can stand for.
    if (causes.empty()) {
        causes = tell([&](const Difference& difference) {
            if (difference.sort == Sort::Function)
                return questions.has(Question::Sequencer);
            return difference.sort == Sort::ValueType || difference.sort == Sort::Other || !difference.flags.empty();
        });
    }
    if (causes.empty())
        causes.push_back(decidingStep(asked.front()));
    return causes;
}

std::vector<Message> Causes::ofPlayback()
{
    std::vector<Message> causes = tell([](const Difference& each) { return each.sort == Sort::Function; });
    return causes.empty() ? tell([](const Difference& each) { return each.sort == Sort::Version; }) : causes;
}

bool Causes::hasUntoldTypeChange() const
{
    return std::ranges::any_of(m_differences, [](const Difference& difference) {
        return difference.sort == Sort::ValueType && difference.ofLeaf && !difference.told;
    });
}

std::vector<Message> Causes::untoldFlagChanges()
{
    PropertyFlags told;
    for (const Difference& difference : m_differences) {
        if (difference.told)
            told |= difference.flags;
    }
    return tell([told](const Difference& each) { return each.ofLeaf && !each.flags.without(told).empty(); });
}

} // namespace propscope::diff
