#include "core/model/Defaults.h"
#include "core/rules/Gaps.h"
#include "core/rules/fixes/FixOffer.h"
#include "core/rules/replication/Carrier.h"
#include "core/rules/replication/Lifetime.h"
#include "core/rules/replication/Replication.h"
#include "core/rules/replication/Subobjects.h"

namespace propscope {
namespace {

struct Audience {
    Text condition;
    Phrase sentence;
};

constexpr Audience kAudiences[] = {
    {"", Phrase("audience", "It goes to every client for which the actor is relevant.")},
    {"COND_OwnerOnly", Phrase("audience", "%1: it goes only to the client that owns the actor.")},
    {"COND_SkipOwner", Phrase("audience", "%1: it goes to every client but the one that owns the actor.")},
    {"COND_InitialOnly",
     Phrase("audience", "%1: it is sent once, when the actor first reaches a client, and never again.")},
    {"COND_InitialOrOwner",
     Phrase("audience", "%1: every client gets the first value, and only the owner later ones.")},
    {"COND_SimulatedOnly",
     Phrase("audience", "%1: it goes only to clients that simulate the actor, not to the one that controls it.")},
    {"COND_SimulatedOnlyNoReplay",
     Phrase("audience", "%1: it goes only to clients that simulate the actor, and not into replays.")},
    {"COND_SimulatedOrPhysics",
     Phrase("audience", "%1: it goes to clients that simulate the actor, and to all while it replicates physics.")},
    {"COND_SimulatedOrPhysicsNoReplay",
     Phrase(
         "audience",
         "%1: it goes to clients that simulate the actor, to all while it replicates physics, and not into replays.")},
    {"COND_AutonomousOnly", Phrase("audience", "%1: it goes only to the client that controls the actor.")},
    {"COND_ReplayOnly", Phrase("audience", "%1: it goes only into replays, and to no live client.")},
    {"COND_ReplayOrOwner", Phrase("audience", "%1: it goes to the client that owns the actor, and into replays.")},
    {"COND_SkipReplay", Phrase("audience", "%1: it goes to every client, but not into replays.")},
    {"COND_Custom", Phrase("audience", "%1: it goes to every client unless code switches it off.")},
};

void describeAudience(const Lifetime& lifetime, const Property& property, Explanation& explanation)
{
    using enum Lifetime::State;
    if (lifetime.state == Unread || lifetime.state == Unfollowed ||
        (lifetime.state == RegisteredByEngine && property.owner->isStock))
        return;
    const auto* audience = std::ranges::find(kAudiences, lifetime.condition, &Audience::condition);
    Trace(explanation.steps)
        .info({audience != std::end(kAudiences) ? audience->sentence
                                                : Phrase("audience", "%1: code chooses who receives it.")},
              lifetime.place, lifetime.condition);
    explanation.details.push_back({Phrase("condition", "Condition"),
                                   {std::string(lifetime.condition.empty() ? "COND_None" : lifetime.condition)},
                                   lifetime.place});
}

void describeNotify(const Overlay& overlay, const Subject& subject, const Lifetime& lifetime, Explanation& explanation)
{
    const Property& property = *subject.path.front();
    const Trace trace(explanation.steps);
    const Entry* notify = property.decl->markup.specifier("ReplicatedUsing");
    if (!overlay.flags(property).has(PropertyFlag::RepNotify)) {
        trace.info({Phrase("no-notify", "It has no RepNotify, so nothing runs on a client when the value arrives.")},
                   {});
        return;
    }
    const Text name = notify ? notify->value : "RepNotify";
    const FunctionLookup lookup = overlay.findFunction(*subject.object, name);
    const Location place =
        lookup.function ? Location{lookup.type->file, lookup.function->line} : macroLocation(property);
    trace.info(
        {property.owner->isBlueprint()
             ? Phrase(
                   "notify",
                   "%1 runs on a client when a different value arrives. A Set node calls it too, also on the server.")
         : lifetime.notifiesAlways
             ? Phrase("notify", "%1 runs on a client whenever a value arrives, even an equal one (REPNOTIFY_Always). "
                                "It does not run on the server.")
             : Phrase("notify", "%1 runs on a client when a different value arrives. It does not run on the server.")},
        place, name);
    if (notify)
        explanation.details.push_back({Phrase("notify", "RepNotify"), {std::string(name)}, place});
}

void noteHazards(const Overlay& overlay, const Property& property, const Trace& notes)
{
    const Project& project = overlay.project();
    for (const auto& write : project.derived<NetworkIndex>().unmarkedWritesOf(property)) {
        if (!notes.hasSaid("unmarked-write"))
            notes.caution({Phrase("unmarked-write", "%1 writes it without marking it dirty.")}, write.location(),
                          write->function);
    }
    if (const auto creation = project.derived<UnsentObjects>().creationOf(property))
        notes.caution(
            {Phrase("object-not-sent", "%1 makes the object at run time and nothing sends it, so clients get null."),
             Evidence::Documented},
            creation->location(), (*creation)->function);
    else if (property.type.value.isHardObject())
        notes.info({Phrase("reference-sent", "Only the reference is sent. A client resolves it if the object is an "
                                             "asset, is placed in the level or replicates itself."),
                    Evidence::Documented},
                   {});
}

/// Says which Blueprints settle what their C++ class leaves open.
void noteReplicatingBlueprints(const Project& project, const Type& object, const Trace& notes)
{
    constexpr std::size_t mostNamed = 5;
    std::vector<Text> names;
    Location first;
    for (const Type& type : project.projectTypes()) {
        const bool isChild =
            names.size() < mostNamed && type.isBlueprint() && type.ancestorNamed(object.name()) == &object;
        if (const Value* value = isChild ? storedDefault(type, "bReplicates").value : nullptr;
            value && value->isTrue()) {
            first = names.empty() ? type.location() : first;
            names.push_back(type.name());
        }
    }
    if (!names.empty())
        notes.caution({Phrase("replicating-blueprints", "These Blueprints of it do replicate: %1.")}, first,
                      joined(names, ", "));
}

std::vector<Edit> sendingEdits(const Overlay& overlay, const Subject& subject)
{
    std::vector<Edit> edits;
    for (const Property* link : subject.path) {
        const bool isMember = link->owner->kind() == TypeKind::Struct;
        if (!isMember && !overlay.flags(*link).has(PropertyFlag::Net))
            edits.push_back({Edit::Kind::AddSpecifier, "Replicated", link});
        else if (!overlay.isReflected(*link))
            edits.push_back({Edit::Kind::Reflect, {}, link});
        if (overlay.flags(*link).has(PropertyFlag::RepSkip))
            edits.push_back({Edit::Kind::RemoveSpecifier, "NotReplicated", link});
    }
    if (subject.object->kind() != TypeKind::Class)
        return edits;
    const Property& outermost = *subject.path.front();
    const auto append = [&edits](const std::vector<Edit>& more) {
        edits.insert(edits.end(), more.begin(), more.end());
    };
    append(registeringEdits(overlay, lifetimeOf(overlay, *subject.object, outermost), outermost));
    if (judgeCarrier(overlay, subject, {}) != Verdict::Yes)
        append(carrierEdits(overlay, *subject.object));
    return edits;
}

} // namespace

Explanation explainReplication(const Overlay& overlay, const Subject& subject)
{
    Explanation explanation;
    const Trace trace(explanation.steps);
    const Trace notes(explanation.notes);
    explanation.verdict = judgeReplication(overlay, subject, trace);
    explanation.headline = {explanation.verdict == Verdict::Yes ? Phrase("replicates", "%1 reaches clients")
                            : explanation.verdict == Verdict::No
                                ? Phrase("does-not-replicate", "%1 does not reach clients")
                                : Phrase("may-replicate", "It is not known whether %1 reaches clients"),
                            subject.pathName()};
    if (explanation.verdict != Verdict::Yes)
        offerFix(overlay, subject,
                 {.question = Question::Replication,
                  .wording = Phrase("fix", "To send it to clients, %1."),
                  .needsEveryEdit = true},
                 sendingEdits(overlay, subject), explanation.fixes);
    if (trace.hasSaid("carrier-stays") || trace.hasSaid("carrier-unknown"))
        noteReplicatingBlueprints(overlay.project(), *subject.object, notes);
    if (explanation.verdict == Verdict::No || subject.object->kind() != TypeKind::Class ||
        !overlay.project().knows<fact::ReplicationSwitch>())
        return explanation;
    const Property& outermost = *subject.path.front();
    const Lifetime lifetime = lifetimeOf(overlay, *subject.object, outermost);
    describeAudience(lifetime, outermost, explanation);
    describeNotify(overlay, subject, lifetime, explanation);
    noteHazards(overlay, outermost, notes);
    notes.info({Phrase("run-time-matters", "Only changes made on the server are sent. Relevancy, dormancy and Iris "
                                           "filters are decided at run time, and are not judged."),
                Evidence::Documented},
               {});
    return explanation;
}

} // namespace propscope
