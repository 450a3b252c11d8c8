#include "core/rules/replication/Carrier.h"

#include "core/model/Defaults.h"
#include "core/model/facts/Construction.h"
#include "core/rules/Gaps.h"
#include "core/rules/replication/NetworkIndex.h"

namespace propscope {
namespace {

using Setting = fact::ReplicationSwitch::Setting;
using Switch = Located<fact::ReplicationSwitch>;

constexpr Text kReplicates = "bReplicates";
constexpr Text kReplicatesBox = "Replicates";

struct StockCarrier {
    Text name;
    Setting setting;
};

/// The nearest ancestor here gives what the engine's constructors leave in bReplicates.
constexpr StockCarrier kStockCarriers[] = {
    {"APawn", Setting::On},
    {"ASpectatorPawn", Setting::Off},
    {"APlayerState", Setting::On},
    {"AGameStateBase", Setting::On},
    {"APlayerController", Setting::On},
    {"AWorldSettings", Setting::On},
    {"ALevelScriptActor", Setting::On},
    {"UGameplayTasksComponent", Setting::On},
};

/// Their constructors are known to leave it off, which those of other engine classes may not.
constexpr Text kSilentCarriers[] = {"AActor", "AInfo", "AStaticMeshActor", "UActorComponent", "USceneComponent"};

std::span<const Switch> switchesOf(const NetworkIndex& index, const Type& type, Text target)
{
    const auto& switches = index.of(type).switches;
    const auto found = switches.find(target);
    return found == switches.end() ? std::span<const Switch>() : found->second;
}

bool isInConstructor(const Switch& change)
{
    return change->function == change->scope;
}

bool runsAtStartUp(const Switch& change)
{
    static constexpr Text functions[] = {"BeginPlay",          "PostInitializeComponents", "PreInitializeComponents",
                                         "PostInitProperties", "InitializeComponent",      "OnRegister",
                                         "PostActorCreated"};
    return std::ranges::count(functions, change->function) != 0;
}

/// Where a new object's bReplicates comes from.
struct StartingValue {
    enum class Source : std::uint8_t { Nobody, Blueprint, Constructor, Engine, UnreadBlueprint, UnreadClass };

    Source source = Source::Nobody;
    Setting setting = Setting::Unread;
    const Type* setBy = nullptr;
    Location place;
};

class CarrierJudge {
public:
    CarrierJudge(const Overlay& overlay, const Trace& trace)
        : m_overlay(overlay), m_index(overlay.project().derived<NetworkIndex>()), m_trace(trace)
    {
    }

    Verdict judgeActor(const Type& actor) const
    {
        if (const Type* mode = actor.ancestorNamed("AGameModeBase") ? &actor : actor.ancestorNamed("AAIController"))
            return m_trace.fail(
                {Phrase("server-only-actor",
                        "%1 exists only on the server. Keep the value in the game state, a player state or a pawn."),
                 Evidence::Documented},
                actor.location(), mode->name());
        if (actor.ancestorNamed("APlayerController"))
            m_trace.caution({Phrase("owner-only-actor",
                                    "A player controller exists only on the server and on its own player's client."),
                             Evidence::Documented},
                            {});
        return withLaterSwitches(actor, startOf(actor));
    }

    Verdict judgeComponent(const Type& component, const Subject* holder) const
    {
        StartingValue start = startOf(component);
        if (holder) {
            start = setByHolder(*holder->object, holder->leaf()).value_or(start);
        } else if (start.setting != Setting::On) {
            for (const Property* pointer : m_overlay.project().referencesTo(component)) {
                const auto set =
                    pointer->type.value.target == &component ? setByHolder(*pointer->owner, *pointer) : std::nullopt;
                if (set && set->setting == Setting::On)
                    return m_trace.pass(
                        {Phrase("holder-replicates",
                                "%1 makes its %2 replicate. Any other actor with a %3 has to do the same."),
                         Evidence::Documented},
                        set->place, pointer->owner->name(), pointer->name(), component.name());
            }
        }
        const Verdict own = withLaterSwitches(component, start);
        if (holder && holder->object->ancestorNamed("AActor"))
            return own == Verdict::No ? own : both(own, judgeActor(*holder->object));
        if (own == Verdict::Yes)
            m_trace.info(
                {Phrase("actor-too", "The actor that has the component must replicate too."), Evidence::Documented},
                {});
        return own;
    }

private:
    std::optional<StartingValue> setByHolder(const Type& holder, const Property& pointer) const
    {
        if (const StoredDefault stored = storedDefault(holder, kReplicates, pointer.name()); stored.value)
            return fromBlueprint(stored);
        for (const Type* type = &holder; type; type = type == pointer.owner ? nullptr : type->parent) {
            if (const auto changes = switchesOf(m_index, *type, pointer.name()); !changes.empty())
                return StartingValue{StartingValue::Source::Constructor, changes.back()->setting, type,
                                     changes.back().location()};
        }
        return {};
    }

    static StartingValue fromBlueprint(const StoredDefault& stored)
    {
        return {StartingValue::Source::Blueprint, stored.value->isTrue() ? Setting::On : Setting::Off, stored.setIn,
                stored.setIn->location()};
    }

    bool isSupposedOn(const Type& type) const
    {
        return std::ranges::any_of(m_overlay.edits(), [&](const Edit& edit) {
            return edit.type == &type && (edit.name == type.name() || edit.name == kReplicatesBox);
        });
    }

    StartingValue startOf(const Type& object) const
    {
        using enum StartingValue::Source;
        const StoredDefault stored = storedDefault(object, kReplicates);
        if (isSupposedOn(object))
            return {Constructor, Setting::On, &object, object.location()};
        if (stored.unread)
            return {UnreadBlueprint, Setting::Unread, stored.unread, stored.unread->location()};
        if (stored.value)
            return fromBlueprint(stored);
        const Type* unread = nullptr;
        for (const Type* type = &object; type; type = type->parent) {
            for (const Switch& change : std::views::reverse(switchesOf(m_index, *type, {}))) {
                if (isInConstructor(change))
                    return {Constructor, change->setting, type, change.location()};
            }
            const auto* stock = std::ranges::find(kStockCarriers, type->name(), &StockCarrier::name);
            if (type->isStock && stock != std::end(kStockCarriers))
                return {Engine, stock->setting, type, {}};
            if (!unread && !type->isBlueprint() && !isConstructorKnown(*type))
                unread = type;
        }
        return unread ? StartingValue{UnreadClass, Setting::Unread, unread, unread->location()}
                      : StartingValue{.place = object.location()};
    }

    bool isConstructorKnown(const Type& type) const
    {
        if (type.isStock)
            return type.name() == "UObject" || std::ranges::count(kSilentCarriers, type.name()) != 0;
        return type.format() == Format::Header && (!m_overlay.project().facts<fact::Constructor>(type.name()).empty() ||
                                                   !type.declaresMethod(type.name()));
    }

    Verdict withLaterSwitches(const Type& object, const StartingValue& start) const
    {
        const Switch* contrary = nullptr;
        const Switch* notOn = nullptr;
        for (const Type* type = &object; type; type = type->parent) {
            for (const Switch& change : switchesOf(m_index, *type, {})) {
                if (!isInConstructor(change) && change->setting != Setting::On)
                    notOn = &change;
                if (!isInConstructor(change) && change->setting != Setting::Off && (!contrary || runsAtStartUp(change)))
                    contrary = &change;
            }
        }
        if (start.setting == Setting::On && notOn)
            m_trace.caution({Phrase("may-stop-replicating", "%1 can turn replication off."), Evidence::Inferred},
                            notOn->location(), (*notOn)->function);
        if (start.setting == Setting::On || !contrary)
            return tell(object, start);
        if (!notOn && runsAtStartUp(*contrary))
            return m_trace.pass({Phrase("starts-replicating", "%1 turns replication on."), Evidence::Inferred},
                                contrary->location(), (*contrary)->function);
        return m_trace.undecided({Phrase("may-start-replicating",
                                         "%1 replicates only once %2 turns that on. Check that it runs on the server."),
                                  Evidence::Inferred},
                                 contrary->location(), object.name(), (*contrary)->function);
    }

    Verdict tell(const Type& object, const StartingValue& start) const
    {
        using enum StartingValue::Source;
        const Text checkbox = object.ancestorNamed("AActor") ? kReplicatesBox : "Component Replicates";
        const Text setBy = start.setBy ? start.setBy->name() : Text();
        if (start.setting == Setting::On)
            return m_trace.pass(
                {start.source == Blueprint ? Phrase("carrier-replicates", "%1 replicates: %3 is ticked in %2.")
                 : start.source == Engine
                     ? Phrase("carrier-replicates", "%1 replicates, as every %2 does unless it is told otherwise.")
                     : Phrase("carrier-replicates", "%1 replicates: the code of %2 turns that on."),
                 Evidence::Documented},
                start.place, object.name(), setBy, checkbox);
        if (start.setting == Setting::Off)
            return m_trace.fail(
                {start.source == Blueprint
                     ? Phrase("carrier-stays", "%1 does not replicate: %3 is unticked in %2. Tick it there.")
                     : Phrase("carrier-stays", "%1 does not replicate: the code of %2 turns that off."),
                 Evidence::Documented},
                start.place, object.name(), setBy, checkbox);
        // A Blueprint is where a silent constructor gets overridden, and its defaults were read.
        if (start.source == Nobody && object.isBlueprint() && object.ancestorNamed("AActor"))
            return m_trace.fail(
                {Phrase("carrier-stays",
                        "%1 does not replicate. Tick %2 in its Class Defaults, unless a graph calls Set Replicates."),
                 Evidence::Inferred},
                start.place, object.name(), checkbox);
        return m_trace.undecided({whyUnread(start.source), Evidence::Inferred}, start.place, object.name(), setBy,
                                 checkbox);
    }

    static Phrase whyUnread(StartingValue::Source source)
    {
        using enum StartingValue::Source;
        switch (source) {
        case Constructor:
            return Phrase("carrier-unknown",
                          "Whether %1 replicates depends on a value that %2 computes. Read that line.");
        case UnreadBlueprint:
            return Phrase(
                "carrier-unknown",
                "The Class Defaults of %2 were not read, so it is not known whether %1 replicates. Open its asset.");
        case UnreadClass:
            return Phrase("carrier-unknown", "The constructor of %2 was not read, so it is not known whether %1 "
                                             "replicates. Look at %3 in the editor.");
        default:
            return Phrase("carrier-unknown", "No constructor makes %1 replicate, so it does only where a Blueprint "
                                             "ticks %3 or other code turns it on.");
        }
    }

    const Overlay& m_overlay;
    const NetworkIndex& m_index;
    const Trace& m_trace;
};

} // namespace

Verdict judgeCarrier(const Overlay& overlay, const Subject& subject, const Trace& trace)
{
    const Type& object = *subject.object;
    if (object.ancestorNamed("AActor"))
        return CarrierJudge(overlay, trace).judgeActor(object);
    if (object.ancestorNamed("UActorComponent"))
        return CarrierJudge(overlay, trace).judgeComponent(object, subject.holder.get());
    if (object.ancestorNamed("UAttributeSet"))
        return trace.pass(
            {Phrase("attribute-set",
                    "%1 is an attribute set, which the replicating ability system component that has it sends along."),
             Evidence::Documented},
            object.location(), object.name());
    if (const Type* broken = object.brokenAncestor())
        return undecidedBecauseOf(trace, *broken, {Phrase("whether", "whether %1 replicates"), object.name()});
    return trace.undecided(
        {Phrase("plain-carrier",
                "%1 is neither an actor nor a component. It replicates only if IsSupportedForNetworking returns true "
                "and an actor or component sends each instance, with AddReplicatedSubObject or ReplicateSubobjects."),
         Evidence::Documented},
        object.location(), object.name());
}

std::vector<Edit> carrierEdits(const Overlay& overlay, const Type& object)
{
    const bool isActor = object.ancestorNamed("AActor");
    if (object.isBlueprint() && isActor)
        return {{Edit::Kind::AddTypeSpecifier, std::string(kReplicatesBox), nullptr, &object}};
    const NetworkIndex& index = overlay.project().derived<NetworkIndex>();
    // A constructor that turns it off does so on purpose, and a second assignment would be no way to change that.
    if ((!isActor && !object.ancestorNamed("UActorComponent")) ||
        std::ranges::any_of(switchesOf(index, object, {}), isInConstructor))
        return {};
    const std::string name(object.name());
    const std::string statement = isActor ? "bReplicates = true;" : "SetIsReplicatedByDefault(true);";
    const auto constructors = overlay.project().facts<fact::Constructor>(name);
    if (constructors.size() == 1)
        return {{Edit::Kind::AddStatement, name, nullptr, &object, statement, constructors.front().location()}};
    const bool parentNeedsNoArguments = object.parent && std::ranges::count(kSilentCarriers, object.parentName()) != 0;
    if (!constructors.empty() || object.declaresMethod(name) || !parentNeedsNoArguments || !index.sourceFileOf(object))
        return {};
    return {{Edit::Kind::AddMember, name, nullptr, &object, concat(name, "() { ", statement, " }")}};
}

} // namespace propscope
