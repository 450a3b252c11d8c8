#include "core/rules/sequencer/Reach.h"

#include "core/rules/Gaps.h"

#include <unordered_set>

namespace propscope {
namespace {

/// Bounds the search for a holder, which runs for each member that has Interp.
constexpr std::size_t kMostHoldersVisited = 256;

/// The game makes these when it starts, so a level has none to pick.
bool existsOnlyInPlay(const Type& actor)
{
    static constexpr Text bases[] = {"AGameModeBase", "AGameStateBase",       "AGameSession", "APlayerState",
                                     "AController",   "APlayerCameraManager", "AHUD",         "ALevelScriptActor"};
    return std::ranges::any_of(bases, [&](Text base) { return actor.ancestorNamed(base) != nullptr; });
}

/// Only an actor's Blueprint has a Construction Script or a Components panel.
bool isActorBlueprint(const Type& type)
{
    for (const Type* owner = &type; owner && owner->isBlueprint(); owner = owner->parent) {
        const auto implements = [owner](Text event) {
            return std::ranges::count(owner->decl->functions, event, &FunctionDecl::name) > 0;
        };
        // A component has BeginPlay too, but no components whose events it could bind.
        if (implements("UserConstructionScript") ||
            (implements("ReceiveBeginPlay") && !owner->decl->boundEvents.empty()) ||
            std::ranges::count(owner->decl->properties, Text("DefaultSceneRoot"), &PropertyDecl::name) > 0)
            return true;
    }
    return false;
}

Verdict judgeClassReach(const Type& type, const Trace& trace)
{
    const Location where = type.location();
    switch (bindingKindOf(type)) {
    case BindingKind::Actor:
        trace.pass({Phrase("binds-actor", "%1 is an actor, which a level sequence binds.")}, where, type.name());
        if (trace && existsOnlyInPlay(type))
            trace.caution({Phrase("not-in-level",
                                  "A level holds no %1 to pick in Sequencer. Bind it from a graph while the game runs, "
                                  "with Set Binding on the Level Sequence Actor."),
                           Evidence::Inferred},
                          where, type.name());
        return Verdict::Yes;
    case BindingKind::Component:
        return trace.pass(
            {Phrase("binds-component", "%1 is a component: add it with + on its actor's track, then key it there.")},
            where, type.name());
    case BindingKind::AnimInstance:
        return trace.pass(
            {Phrase("binds-anim-instance", "%1 is an anim instance: in a level sequence, add it with + on "
                                           "the track of its skeletal mesh component.")},
            where, type.name());
    case BindingKind::Widget:
        return trace.pass({Phrase("binds-widget", "%1 is a widget or a slot: key it in the animations of the Widget "
                                                  "Blueprint that holds it, not in a level sequence.")},
                          where, type.name());
    case BindingKind::Unknown:
        return trace ? undecidedBecauseOf(trace, *type.brokenAncestor(),
                                          {Phrase("whether", "whether Sequencer can bind %1"), type.name()})
                     : Verdict::Unknown;
    case BindingKind::None: break;
    }
    return trace.fail(
        {Phrase("not-bindable", "No menu in Sequencer offers a %1: it binds only actors, components, anim "
                                "instances and widgets. No specifier changes that.")},
        where, type.name());
}

bool isWalkedBySequencer(const Property& member)
{
    return member.reflected && !member.flags.has(PropertyFlag::Deprecated) &&
           member.type.value.kind == ValueKind::Struct && member.type.container <= Container::Array &&
           !isAnimNode(*member.owner);
}

std::vector<const Property*> bindableHolderOf(const Project& project, const Type& type, bool* gaveUp = nullptr)
{
    return holdingChain(
        project, type, isWalkedBySequencer,
        [](const Type& holder) {
            return holder.kind() == TypeKind::Class && bindingKindOf(holder) != BindingKind::None;
        },
        gaveUp);
}

Verdict judgeStructReach(const Project& project, const Type& type, const Trace& trace)
{
    if (isAnimNode(type))
        return trace.fail({Phrase("anim-node-not-bindable",
                                  "%1 is an anim node, which Sequencer never binds. No specifier changes that."),
                           Evidence::Inferred},
                          type.location(), type.name());
    if (type.isStock)
        return trace.pass({Phrase("holder-decides", "A struct is keyed through the actor or component that holds it.")},
                          type.location());
    bool gaveUp = false;
    const auto bindable = bindableHolderOf(project, type, &gaveUp);
    if (!bindable.empty()) {
        const Property& outermost = *bindable.front();
        trace.pass({Phrase("struct-held", "A struct is keyed through its holder, such as %1::%2.")},
                   outermost.location(), outermost.owner->name(), outermost.name());
        return judgeClassReach(*outermost.owner, trace);
    }
    if (gaveUp)
        return trace.undecided({Phrase("too-many-holders", "%1 has over %2 holders, and no more are searched. Ask "
                                                           "about the member through the class that holds it.")},
                               type.location(), type.name(), kMostHoldersVisited);
    const auto other = holdingChain(project, type, &Property::reflected, [](const Type& holder) {
        return holder.kind() == TypeKind::Class || isAnimNode(holder);
    });
    if (!other.empty())
        return trace.fail({Phrase("struct-held-out-of-reach",
                                  "A struct is keyed through its holder, and Sequencer reaches none of those of %1, "
                                  "such as %2::%3. No specifier on the member changes that."),
                           Evidence::Inferred},
                          other.front()->location(), type.name(), other.front()->owner->name(), other.front()->name());
    trace.caution({Phrase("struct-not-held", "A struct is keyed through its holder, and no class here has a %1 yet. "
                                             "Give an actor or a component a property of that type."),
                   Evidence::Inferred},
                  type.location(), type.name());
    return Verdict::Yes;
}

} // namespace

BindingKind bindingKindOf(const Type& type)
{
    static constexpr std::pair<Text, BindingKind> bases[] = {{"AActor", BindingKind::Actor},
                                                             {"UActorComponent", BindingKind::Component},
                                                             {"UAnimInstance", BindingKind::AnimInstance},
                                                             {"UVisual", BindingKind::Widget}};
    for (const auto& [base, kind] : bases) {
        if (type.ancestorNamed(base))
            return kind;
    }
    const Type* broken = type.brokenAncestor();
    if (!broken)
        return BindingKind::None;
    // UnrealHeaderTool enforces the A prefix on every actor class.
    const bool isActor = (!broken->isBlueprint() && broken->name().starts_with('A')) || isActorBlueprint(type);
    return isActor ? BindingKind::Actor : BindingKind::Unknown;
}

bool isAnimNode(const Type& type)
{
    if (type.kind() != TypeKind::Struct)
        return false;
    const Type* broken = type.brokenAncestor();
    return broken ? broken->parentName().starts_with("FAnimNode_") : type.ancestorNamed("FAnimNode_Base") != nullptr;
}

Verdict judgeReach(const Project& project, const Type& object, const Trace& trace)
{
    return object.kind() == TypeKind::Struct ? judgeStructReach(project, object, trace)
                                             : judgeClassReach(object, trace);
}

std::optional<Subject> throughHolder(const Project& project, const Subject& subject)
{
    if (subject.object->kind() != TypeKind::Struct)
        return subject;
    std::vector<const Property*> path = bindableHolderOf(project, *subject.object);
    if (path.empty())
        return std::nullopt;
    path.insert(path.end(), subject.path.begin(), subject.path.end());
    return Subject{path.front()->owner, path};
}

std::vector<const Property*> holdingChain(const Project& project, const Type& held,
                                          const std::function<bool(const Property&)>& isFollowed,
                                          const std::function<bool(const Type&)>& isWanted, bool* gaveUp)
{
    struct Link {
        const Property* member;
        /// Of the link that holds the member's own value; 0 is `held` itself.
        std::size_t inner;
    };
    std::vector<Link> links{{nullptr, 0}};
    std::unordered_set<const Type*> seen{&held};
    std::size_t found = 0;
    for (std::size_t at = 0; at < links.size(); ++at) {
        const Type* type = at == 0 ? &held : links[at].member->owner;
        if (at > 0 && isWanted(*type)) {
            found = found == 0 || !type->isBlueprint() ? at : found;
            if (!type->isBlueprint())
                break;
            continue;
        }
        // A pointer to a base class may hold the object too.
        for (; type && !type->isStock; type = type->kind() == TypeKind::Class ? type->parent : nullptr) {
            for (const Property* member : project.holdersOf(*type)) {
                if (links.size() > kMostHoldersVisited) {
                    if (gaveUp)
                        *gaveUp = true;
                    break;
                }
                if (isFollowed(*member) && seen.insert(member->owner).second)
                    links.push_back({member, at});
            }
        }
    }
    std::vector<const Property*> chain;
    for (; found != 0; found = links[found].inner)
        chain.push_back(links[found].member);
    return chain;
}

} // namespace propscope
