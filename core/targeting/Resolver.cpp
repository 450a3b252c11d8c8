#include "core/targeting/Resolver.h"

#include "core/targeting/text/TransformWriter.h"

#include <utility>

namespace propscope::targeting {
namespace {

/// The steps of one call of GetTargetingTransform.
class Walk {
public:
    explicit Walk(Resolution& resolution) : m_resolution(resolution) {}

    void literal(const Placement& placement)
    {
        conclude(Outcome::Passed, Phrase("target-is-literal", "Points at the literal transform"));
        arrive({LinkKind::Literal, {}, placement.transform()},
               Phrase("literal-link", "LiteralTransform is returned as it is, in world space."), Evidence::Source);
    }

    void actor(const Placement& placement)
    {
        conclude(Outcome::Passed, Phrase("target-is-actor", "Points at the source actor"));
        arrive({LinkKind::Actor, {}, placement.transform()},
               Phrase("actor-link", "The world transform of SourceActor is returned."), Evidence::Source);
    }

    void nullSource(Field source)
    {
        conclude(Outcome::Failed,
                 {Phrase("target-is-origin", "Points at the world origin: %1 is null"), fieldName(source)});
        say(Outcome::Failed,
            {Phrase("null-source", "%1 is null, so the result is the identity. The engine's comment calls "
                                   "LiteralTransform a fallback, but it never is one."),
             fieldName(source)});
    }

    void component(const Component& source, Text name)
    {
        arrive({LinkKind::Actor, {}, source.owner.transform()},
               Phrase("owner-link", "The component's owner stands in the world."), Evidence::Inferred);
        attach(LinkKind::Component, {}, source.relative,
               Phrase("component-link", "The component's relative transform is applied to its owner's."));

        if (const Socket* found = source.mesh.findSocket(name)) {
            socket(source.mesh, *found, name);
        } else if (const Bone* named = source.mesh.findBone(name)) {
            conclude(Outcome::Passed, {Phrase("target-is-bone", "Points at the bone %1"), named->name});
            say(Outcome::Info, {Phrase("name-is-bone", "No socket is called %1, but a bone is."), name});
            noteCase(name, named->name);
            bone(*named);
        } else if (isNone(name)) {
            conclude(Outcome::Passed, Phrase("target-is-component", "Points at the component itself"));
            say(Outcome::Info, Phrase("no-socket-name", "SourceSocketName is None, so the result is the "
                                                        "component's own transform."));
        } else {
            unknownName(source.mesh, name);
        }
    }

    void say(Outcome outcome, Message message, Evidence evidence = Evidence::Source)
    {
        m_resolution.steps.push_back({{outcome, std::move(message), evidence}});
    }

private:
    void socket(const Mesh& mesh, const Socket& found, Text name)
    {
        conclude(Outcome::Passed, {Phrase("target-is-socket", "Points at the socket %1"), found.name});
        noteCase(name, found.name);
        if (mesh.findBone(name))
            say(Outcome::Info, {Phrase("socket-over-bone", "A bone is called %1 too; the socket wins."), name});

        if (isNone(found.bone)) {
            attach(LinkKind::Socket, found.name, found.placement,
                   {Phrase("static-socket-link", "The socket %1 has no bone, as on a static mesh, so its offset is "
                                                 "applied to the component."),
                    found.name},
                   Evidence::Inferred);
        } else if (const Bone* carrier = mesh.findBone(found.bone)) {
            bone(*carrier);
            attach(LinkKind::Socket, found.name, found.placement,
                   {Phrase("socket-link", "The offset of the socket %1 is applied to its bone."), found.name});
        } else {
            conclude(Outcome::Caution,
                     {Phrase("target-lacks-bone", "Points at the component: the bone %1 is missing"), found.bone});
            say(Outcome::Failed,
                {Phrase("missing-bone", "The socket %1 is on the bone %2, which the mesh lacks. The result is the "
                                        "component's transform, and the socket's offset is dropped."),
                 found.name, found.bone});
        }
    }

    void bone(const Bone& found)
    {
        attach(LinkKind::Bone, found.name, found.placement,
               {Phrase("bone-link", "The pose of the bone %1, in component space, is applied to the component."),
                found.name});
    }

    void unknownName(const Mesh& mesh, Text name)
    {
        conclude(Outcome::Caution,
                 {Phrase("target-lacks-socket", "Points at the component: nothing is called %1"), name});
        const std::vector<Text> similar = mesh.namesLike(name);
        const Phrase phrase =
            similar.empty() ? Phrase("unknown-socket",
                                     "No socket or bone is called %1, so the result is the component's own transform.")
                            : Phrase("misspelt-socket", "No socket or bone is called %1, so the result is the "
                                                        "component's own transform. Did you mean %2?");
        say(Outcome::Failed, {phrase, name, joined(similar, ", ")});
    }

    void noteCase(Text asked, Text found)
    {
        if (asked != found)
            say(Outcome::Info, {Phrase("name-case", "Names ignore case, so %1 finds %2."), asked, found},
                Evidence::Inferred);
    }

    void attach(LinkKind kind, Text name, const Placement& placement, Message message,
                Evidence evidence = Evidence::Source)
    {
        const Transform local = placement.transform();
        const Transform parent = m_resolution.transform;
        arrive({kind, std::string(name), compose(local, parent)}, std::move(message), evidence);

        const bool uneven = parent.scale != Vector(parent.scale.x);
        if (hasNegativeScale(local) || hasNegativeScale(parent))
            say(Outcome::Info,
                Phrase("negative-scale", "A scale is negative, so the rotation is taken from matrices. A zero scale "
                                         "there loses the rotation."),
                Evidence::Inferred);
        else if (uneven && placement.rotation != Rotator())
            say(Outcome::Info, Phrase("uneven-scale", "The scale above this frame is not uniform. It is not turned "
                                                      "with the frame, and no shear is kept."));
    }

    void arrive(Link link, Message message, Evidence evidence)
    {
        m_resolution.transform = link.world;
        m_resolution.steps.push_back({{Outcome::Passed, std::move(message), evidence}, std::move(link)});
    }

    void conclude(Outcome outcome, Message headline)
    {
        m_resolution.outcome = outcome;
        m_resolution.headline = std::move(headline);
    }

    Resolution& m_resolution;
};

Phrase branchOf(LocationType type)
{
    switch (type) {
    case LocationType::Actor:
        return Phrase("actor-branch", "LocationType is ActorTransform, so only SourceActor is read.");
    case LocationType::Socket:
        return Phrase("socket-branch",
                      "LocationType is SocketTransform, so only SourceComponent and SourceSocketName are read.");
    case LocationType::Literal: break;
    }
    return Phrase("literal-branch", "LocationType is LiteralTransform, so only LiteralTransform is read.");
}

void followBranch(const Scene& scene, Walk& walk)
{
    walk.say(Outcome::Info, branchOf(scene.locationType));
    if (scene.locationType == LocationType::Literal)
        walk.literal(scene.literalTransform);
    else if (scene.locationType == LocationType::Actor && scene.sourceActor)
        walk.actor(*scene.sourceActor);
    else if (scene.locationType == LocationType::Actor)
        walk.nullSource(Field::SourceActor);
    else if (scene.sourceComponent)
        walk.component(*scene.sourceComponent, scene.sourceSocketName);
    else
        walk.nullSource(Field::SourceComponent);
}

void explainPole(EngineVersion version, Resolution& resolution, Walk& walk)
{
    const Rotator older = toRotator(resolution.transform.rotation, PoleRule::KeepYaw);
    const Rotator newer = toRotator(resolution.transform.rotation, PoleRule::ZeroRoll);
    if (writeRotator(older) == writeRotator(newer))
        return;
    if (poleRuleOf(version)) {
        walk.say(Outcome::Info,
                 {Phrase("pole-rule", "The result points straight up or down, where yaw and roll are one turn. UE 4.27 "
                                      "prints it as %1 and UE 5.8 as %2. The quaternion is the same."),
                  writeRotator(older), writeRotator(newer)});
        return;
    }
    resolution.otherRotator = newer;
    walk.say(Outcome::Undecided,
             {Phrase("pole-rule-unknown",
                     "The result points straight up or down. UE 4.27 prints it as %1 and UE 5.8 as %2; which of the "
                     "two UE %3 does is not known. The quaternion is the same."),
              writeRotator(older), writeRotator(newer), version.toString()},
             Evidence::Unknown);
}

std::optional<Step> whyIgnored(const Scene& scene, Field field)
{
    if (!scene.isSet(field))
        return std::nullopt;
    if (field == Field::SourceAbility)
        return Step{Outcome::Info, Phrase("ability-unused", "SourceAbility is unused by the engine's resolver, "
                                                            "whatever the type.")};
    if (!isUsedBy(scene.locationType, field))
        return Step{Outcome::Caution,
                    {Phrase("field-ignored", "%1 is set, but with %2 it is unused by the engine's resolver and is not "
                                             "sent."),
                     fieldName(field), locationTypeName(scene.locationType)}};
    if (field == Field::SourceSocketName && !scene.sourceComponent)
        return Step{Outcome::Caution,
                    Phrase("name-without-component", "SourceSocketName is set, but there is no component to ask.")};
    return std::nullopt;
}

void explainNetwork(LocationType type, Resolution& resolution)
{
    std::vector<Text> sent;
    std::vector<Text> kept;
    for (const Field field : kFields) {
        (isUsedBy(type, field) ? sent : kept).push_back(fieldName(field));
        if (isUsedBy(type, field))
            resolution.sent.push_back(field);
    }
    resolution.network = {{Outcome::Passed, {Phrase("net-sent", "Sent: %1."), joined(sent, ", ")}},
                          {Outcome::Info, {Phrase("net-not-sent", "Not sent: %1."), joined(kept, ", ")}}};
    if (type != LocationType::Literal)
        resolution.network.push_back(
            {Outcome::Info,
             Phrase("net-references", "A reference travels, not a position. Each machine resolves it against its own "
                                      "actor or pose, and gets the identity if the reference does not arrive."),
             Evidence::Inferred});
}

} // namespace

Text linkKindId(LinkKind kind)
{
    constexpr std::array<Text, 5> ids{"literal", "actor", "component", "bone", "socket"};
    return ids.at(std::to_underlying(kind));
}

Phrase linkKindTitle(LinkKind kind)
{
    constexpr std::array titles{Phrase("link-literal", "Literal"), Phrase("link-actor", "Actor"),
                                Phrase("link-component", "Component"), Phrase("link-bone", "Bone"),
                                Phrase("link-socket", "Socket")};
    return titles.at(std::to_underlying(kind));
}

std::vector<Link> Resolution::chain() const
{
    std::vector<Link> links;
    for (const ResolverStep& step : steps) {
        if (step.link)
            links.push_back(*step.link);
    }
    return links;
}

const IgnoredField* Resolution::findIgnored(Field field) const
{
    const auto found = std::ranges::find(ignored, field, &IgnoredField::field);
    return found == ignored.end() ? nullptr : &*found;
}

Resolution resolve(const Scene& scene, EngineVersion version)
{
    Resolution resolution;
    Walk walk(resolution);
    followBranch(scene, walk);
    resolution.rotator = printedPlacement(resolution.transform, version).rotation;
    explainPole(version, resolution, walk);
    for (const Field field : kFields) {
        if (auto reason = whyIgnored(scene, field))
            resolution.ignored.push_back({field, std::move(*reason)});
    }
    if (resolution.outcome == Outcome::Passed && resolution.findIgnored(Field::LiteralTransform)) {
        resolution.outcome = Outcome::Caution;
        const std::string name = resolution.chain().back().name;
        const Field source = scene.locationType == LocationType::Actor ? Field::SourceActor : Field::SourceComponent;
        resolution.headline = {Phrase("dead-literal", "Points at %1: editing LiteralTransform does nothing"),
                               name.empty() ? fieldName(source) : name};
    }
    explainNetwork(scene.locationType, resolution);
    return resolution;
}

Placement printedPlacement(const Transform& transform, EngineVersion version)
{
    return {transform.location, toRotator(transform.rotation, poleRuleOf(version).value_or(PoleRule::KeepYaw)),
            transform.scale};
}

} // namespace propscope::targeting
