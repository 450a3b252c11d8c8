#include "core/rules/replication/Replication.h"

#include "core/model/IniIndex.h"
#include "core/model/facts/Construction.h"
#include "core/rules/Gaps.h"
#include "core/rules/replication/Carrier.h"
#include "core/rules/replication/Lifetime.h"

#include <set>

namespace propscope {
namespace {

constexpr EngineVersion kFirstReadForRegistration{5, 4};
/// Bounds the look into nested structs, which every replicated property would otherwise repeat in full.
constexpr std::size_t kMostStructsSearched = 64;

bool cannotBeSent(const Property& property)
{
    return property.type.container == Container::Map || property.type.container == Container::Set;
}

std::optional<Located<fact::StructTrait>> netSerializerOf(const Project& project, const Type& held)
{
    for (const auto& trait : project.facts<fact::StructTrait>(held.name())) {
        // A fast array's serializer sends each changed item by the usual rules.
        if (trait->name == "WithNetSerializer" ||
            (trait->name == "WithNetDeltaSerializer" && !held.ancestorNamed("FFastArraySerializer")))
            return trait;
    }
    return {};
}

const Type* ownStructOf(const Property& property)
{
    const PropertyType& type = property.type;
    const Type* held =
        type.container == Container::None && type.value.kind == ValueKind::Struct ? type.value.target : nullptr;
    return held && !held->isStock && !held->isBlueprint() ? held : nullptr;
}

/// The members of each large struct that are a map or set or may hold one, since its other members all ask for them.
struct LargeStructs {
    explicit LargeStructs(const Project& project)
    {
        for (const Type& type : project.types()) {
            for (const Property& member : type.table ? type.properties : std::span<const Property>()) {
                if (cannotBeSent(member) || ownStructOf(member))
                    suspects.emplace(&type, &member);
            }
        }
    }

    std::multimap<const Type*, const Property*> suspects;
};

/// A map or set without NotReplicated, in the struct or in one that it holds directly. Null if there is none, and no
/// value if there are too many structs to tell.
std::optional<const Property*> unsendableMemberOf(const Overlay& overlay, const Property& property)
{
    std::vector<const Property*> reached{&property};
    std::set<const Type*> searched;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Property& member = *reached[next];
        if (next > 0 && overlay.flags(member).has(PropertyFlag::RepSkip))
            continue;
        if (cannotBeSent(member))
            return &member;
        const Type* held = ownStructOf(member);
        if (!held || !searched.insert(held).second || searched.size() > kMostStructsSearched)
            continue;
        if (held->table) {
            const auto [first, last] = overlay.project().derived<LargeStructs>().suspects.equal_range(held);
            for (auto suspect = first; suspect != last; ++suspect)
                reached.push_back(suspect->second);
        } else {
            for (const Property& inner : held->properties)
                reached.push_back(&inner);
        }
    }
    return searched.size() > kMostStructsSearched ? std::nullopt : std::optional<const Property*>(nullptr);
}

class ReplicationJudge {
public:
    ReplicationJudge(const Overlay& overlay, const Subject& subject, const Trace& trace)
        : m_overlay(overlay), m_project(overlay.project()), m_subject(subject), m_outermost(*subject.path.front()),
          m_trace(trace)
    {
    }

    Verdict run() const
    {
        const bool isStructAlone = m_subject.object->kind() == TypeKind::Struct;
        Verdict verdict = isStructAlone ? judgeHolding() : judgeMarking();
        if (verdict != Verdict::No)
            verdict = both(verdict, judgeMembers());
        if (verdict == Verdict::No || isStructAlone)
            return verdict;
        if (!m_project.knows<fact::ReplicationSwitch>())
            return m_trace.undecided(
                {Phrase("report-lacks-replication", "This report does not record how %1 is registered. Open the "
                                                    "project, or save a new report of all of it.")},
                m_outermost.location(), m_outermost.name());
        const Lifetime lifetime = lifetimeOf(m_overlay, *m_subject.object, m_outermost);
        verdict = both(verdict, judgeLifetime(lifetime));
        if (verdict != Verdict::No)
            verdict = both(verdict, judgeCarrier(m_overlay, m_subject, m_trace));
        return verdict == Verdict::No ? verdict : both(verdict, both(judgeOverrides(), judgePush(lifetime)));
    }

private:
    Verdict judgeMarking() const
    {
        const Text name = m_outermost.name();
        const Location macro = macroLocation(m_outermost);
        if (!m_overlay.isReflected(m_outermost))
            return m_trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                                macro, name);
        const Presence marked = m_overlay.flag(m_outermost, PropertyFlag::Net);
        const bool isVariable = m_outermost.owner->isBlueprint();
        if (marked == Presence::Absent)
            return m_trace.fail({isVariable
                                     ? Phrase("not-replicated", "The Replication of %1 is None.")
                                     : Phrase("not-replicated", "%1 has neither Replicated nor ReplicatedUsing.")},
                                macro, name);
        const ValueKind kind = m_outermost.type.value.kind;
        if (kind == ValueKind::Delegate || kind == ValueKind::MulticastDelegate)
            return m_trace.fail(
                {Phrase("replicated-delegate", "%1 is a delegate, which sends nothing over the network. Broadcast it "
                                               "from a RepNotify or a multicast RPC."),
                 Evidence::Documented},
                macro, name);
        if (cannotBeSent(m_outermost) || m_outermost.type.container == Container::Optional)
            return m_trace.fail(
                {Phrase("unsendable-container",
                        "%1 is a %2, which cannot be replicated, so this does not build. Use an array.")},
                macro, name, m_outermost.typeName);
        const std::optional<const Property*> unsendable = unsendableMemberOf(m_overlay, m_outermost);
        if (const Property* member = unsendable.value_or(nullptr))
            return m_trace.fail({Phrase("unsendable-member",
                                        "%1 holds %2, a map or set without NotReplicated, so this does not build.")},
                                member->location(), name, member->name());
        if (marked == Presence::Unknown)
            return undecidedFlag(m_trace, m_outermost, PropertyFlag::Net);
        if (!unsendable)
            return m_trace.undecided(
                {Phrase("too-many-structs", "%1 holds over %2 different structs, and no more are searched for a map or "
                                            "set. If it builds, it has none.")},
                macro, name, kMostStructsSearched);
        return m_trace.pass({Phrase("replicated", "%1 is marked for replication.")}, macro, name);
    }

    Verdict judgeHolding() const
    {
        const Type& held = *m_subject.object;
        if (const Property* holder = m_project.derived<NetworkIndex>().replicatedHolderOf(held))
            return m_trace.pass(
                {Phrase(
                    "replicated-holder",
                    "%1 is held by the replicated property %2::%3. Whether that reaches clients is its own question.")},
                holder->location(), held.name(), holder->owner->name(), holder->name());
        if (!m_project.knows<fact::Registration>())
            return m_trace.undecided(
                {Phrase("holder-left-out",
                        "This report leaves out rows, and one of them may replicate a %1. Open the project.")},
                held.location(), held.name());
        return m_trace.fail({Phrase("no-replicated-holder", "A struct is sent with the property that holds it, and no "
                                                            "replicated property of the project holds a %1.")},
                            held.location(), held.name());
    }

    Verdict judgeMembers() const
    {
        const Type* holder = m_subject.object;
        for (const Property* link : m_subject.path) {
            const Type* held = std::exchange(holder, link->type.value.target);
            if (!held || held->kind() != TypeKind::Struct)
                continue;
            if (const auto trait = held->isStock ? std::nullopt : netSerializerOf(m_project, *held))
                return m_trace.undecided(
                    {Phrase("net-serializer", "Decided by custom code: %1 has %2, so its own function chooses what is "
                                              "sent. Read that function.")},
                    trait->location(), held->name(), (*trait)->name);
            if (!m_overlay.isReflected(*link))
                return m_trace.fail({Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it.")},
                                    link->location(), link->name());
            if (m_overlay.flags(*link).has(PropertyFlag::RepSkip))
                return m_trace.fail({Phrase("member-skipped", "%1 is NotReplicated, so it is left out of its struct.")},
                                    macroLocation(*link), link->name());
            if (cannotBeSent(*link))
                return m_trace.fail({Phrase("unsendable-container",
                                            "%1 is a map or set, which is not sent, and logs an error at run time.")},
                                    link->location(), link->name());
            m_trace.pass(
                {Phrase("member-travels", "%1 is a UPROPERTY without NotReplicated, so it travels with its struct.")},
                macroLocation(*link), link->name());
        }
        return Verdict::Yes;
    }

    Verdict judgeLifetime(const Lifetime& lifetime) const
    {
        using enum Lifetime::State;
        const Text name = m_outermost.name();
        const Text decider = lifetime.type->name();
        if (lifetime.condition == "COND_Never")
            return m_trace.fail({Phrase("condition-never", "%1 has the condition COND_Never.")}, lifetime.place, name);
        switch (lifetime.state) {
        case Registered:
            return m_trace.pass({Phrase("registered", "%2::GetLifetimeReplicatedProps registers %1.")}, lifetime.place,
                                name, decider);
        case RegisteredByEngine:
            return m_trace.pass(
                m_outermost.owner->isBlueprint()
                    ? Claim{Phrase("registered",
                                   "The engine registers %1, as it does every replicated Blueprint variable.")}
                    : Claim{Phrase("registered",
                                   "The engine is taken to register %1. Its condition is in the engine's source."),
                            Evidence::Inferred},
                lifetime.place, name);
        case Disabled:
            return m_trace.fail({Phrase("registration-disabled", "%2::GetLifetimeReplicatedProps disables %1.")},
                                lifetime.place, name, decider);
        case Unfollowed:
            return m_trace.undecided({Phrase("registration-unfollowed",
                                             "%2::GetLifetimeReplicatedProps has code that could not be followed, and "
                                             "that may decide how %1 is registered. Read that line.")},
                                     lifetime.place, name, decider);
        case Unread:
            if (lifetime.type->isStock)
                return m_trace.undecided(
                    {Phrase("registration-unread", "It is not known whether the engine's %2 registers Blueprint "
                                                   "variables such as %1. Try it with two players."),
                     Evidence::Unknown},
                    m_outermost.location(), name, decider);
            if (lifetime.type->parentMissing && lifetime.type != m_outermost.owner)
                return undecidedBecauseOf(m_trace, *lifetime.type,
                                          {Phrase("whether", "whether %1 is registered"), name});
            return m_trace.undecided(
                {Phrase("registration-unread", "%2::GetLifetimeReplicatedProps was not read, so it is not known how %1 "
                                               "is registered. Open the whole project, with its .cpp files.")},
                lifetime.place, name, decider);
        case CutOff:
            return judgeUnregistered(
                {Phrase("unregistered", "%2::GetLifetimeReplicatedProps skips its parent's, so nothing registers %1."),
                 name, decider},
                lifetime);
        case NoBlueprintList:
            return judgeUnregistered(
                {Phrase("unregistered", "Only actors and components register Blueprint variables such as %1."), name},
                lifetime);
        case Omitted: break;
        }
        return judgeUnregistered(
            {Phrase("unregistered", "%2::GetLifetimeReplicatedProps does not register %1."), name, decider}, lifetime);
    }

    Verdict judgeUnregistered(const Message& cause, const Lifetime& lifetime) const
    {
        const AutoRegistration automatic = autoRegistrationOf(m_overlay);
        if (automatic.isOn) {
            const Evidence evidence =
                m_overlay.version() == kFirstWithAutoRegistration ? Evidence::Source : Evidence::Documented;
            m_trace.caution(
                {Phrase("auto-registered",
                        "%1 From UE 5.6 the engine then registers it by itself, and sends it to every client."),
                 evidence},
                lifetime.place, cause);
            return Verdict::Yes;
        }
        const Evidence evidence =
            m_overlay.version() < kFirstReadForRegistration ? Evidence::Inferred : Evidence::Source;
        if (isFastArray(m_outermost) && m_overlay.version() < kFirstWithAutoRegistration)
            return m_trace.undecided(
                {Phrase("unregistered-fast-array",
                        "%1 It is not known whether a fast array is sent all the same. Register it."),
                 Evidence::Unknown},
                lifetime.place, cause);
        m_trace.fail({Phrase("unregistered", "%1 What is not registered is not sent."), evidence}, lifetime.place,
                     cause);
        if (automatic.setAt.file)
            m_trace.fail(
                {Phrase("auto-registration-off",
                        "Net.AutoRegisterReplicatedProperties is off, so the engine does not register it either.")},
                automatic.setAt);
        return Verdict::No;
    }

    Verdict judgeOverrides() const
    {
        using enum fact::ReplicationMacro::Purpose;
        Verdict verdict = Verdict::Yes;
        for (const auto& macro : m_project.derived<NetworkIndex>().macrosNaming(m_outermost)) {
            if (!m_subject.object->ancestorNamed(macro->scope))
                continue;
            if (macro->purpose == SetsActive && macro->argument == "false" && macro->function == "PreReplication")
                verdict = m_trace.undecided(
                    {Phrase("active-override", "%1 switches it off. Read whether that line always runs.")},
                    macro.location(), macro->function);
            else if (macro->purpose == SetsActive)
                m_trace.caution(
                    {macro->argument.empty()
                         ? Phrase("active-override", "An active override in %1 switches it on and off.")
                         : Phrase("active-override", "An active override in %1 sends it only while this holds: %2")},
                    macro.location(), macro->function, macro->argument);
            else if (macro->purpose == SetsCondition)
                m_trace.caution({Phrase("dynamic-condition", "%1 sets its condition to %2.")}, macro.location(),
                                macro->function, macro->argument);
        }
        return verdict;
    }

    Verdict judgePush(const Lifetime& lifetime) const
    {
        if (!lifetime.pushed)
            return Verdict::Yes;
        const Location pushed = lifetime.pushed->location();
        const LinkedIniLine* enabled = m_project.ini().consoleVariable(ConsoleVariable::PushModel);
        if (enabled && !isSwitchedOn((*enabled)->value))
            return m_trace.pass(
                {Phrase("push-off", "It is push-based, but Net.IsPushModelEnabled is off, so its value is polled.")},
                enabled->location());
        const NetworkIndex& index = m_project.derived<NetworkIndex>();
        const auto macros = index.macrosNaming(m_outermost);
        const auto mark = std::ranges::find(macros, fact::ReplicationMacro::Purpose::MarksDirty,
                                            [](const auto& macro) { return macro->purpose; });
        if (mark != macros.end())
            return m_trace.pass(
                {Phrase("push-marked",
                        "It is push-based, and %1 marks it dirty. Every other write in C++ has to do so too.")},
                mark->location(), (*mark)->function);
        if (isFastArray(m_outermost))
            return m_trace.pass(
                {Phrase("push-marked", "It is push-based; MarkItemDirty and MarkArrayDirty mark a fast array."),
                 Evidence::Inferred},
                pushed);
        return m_trace.undecided(
            {Phrase("push-unmarked", "It is push-based, and no code was found that marks it dirty. Where push model is "
                                     "active (Net.IsPushModelEnabled, and bWithPushModel in the "
                                     "target), only its first value and what Blueprint Set nodes write are sent. Call "
                                     "MARK_PROPERTY_DIRTY_FROM_NAME after each write.")},
            pushed);
    }

    const Overlay& m_overlay;
    const Project& m_project;
    const Subject& m_subject;
    const Property& m_outermost;
    const Trace& m_trace;
};

} // namespace

Verdict judgeReplication(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    return ReplicationJudge(overlay, subject, trace).run();
}

Text replicationConditionOf(const Overlay& overlay, const Subject& subject)
{
    const Property& outermost = *subject.path.front();
    const bool isRead = subject.object->kind() == TypeKind::Class && overlay.flags(outermost).has(PropertyFlag::Net);
    return isRead && judgeReplication(overlay, subject) != Verdict::No
               ? lifetimeOf(overlay, *subject.object, outermost).condition
               : Text();
}

} // namespace propscope
