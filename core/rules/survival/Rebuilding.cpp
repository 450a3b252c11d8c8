#include "core/rules/survival/Rebuilding.h"

#include "core/model/facts/Construction.h"
#include "core/rules/Gaps.h"
#include "core/rules/survival/ClassCode.h"
#include "core/rules/survival/Filters.h"

namespace propscope {
namespace {

/// The flags by which an actor's property is reset.
constexpr PropertyFlags kResetDecidingFlags{PropertyFlag::Edit, PropertyFlag::DisableEditOnInstance,
                                            PropertyFlag::BlueprintVisible, PropertyFlag::BlueprintReadOnly};

class RebuildingJudge {
public:
    RebuildingJudge(const Overlay& overlay, const Subject& subject, const Trace& trace, Message* obstacle)
        : m_overlay(overlay), m_subject(subject), m_object(*subject.object), m_outermost(*subject.path.front()),
          m_trace(trace), m_obstacle(obstacle)
    {
    }

    Verdict run(Question operation) const
    {
        if (m_object.kind() == TypeKind::Struct)
            return m_trace.undecided(
                {Phrase("holder-decides",
                        "The object that holds a %1 decides. Ask about the member through that object's property.")},
                m_object.location(), m_object.name());
        if (const Type* broken = m_object.brokenAncestor())
            return undecidedBecauseOf(m_trace, *broken,
                                      {Phrase("whether", "whether %1 is an actor or a component"), m_object.name()});
        if (isRebuiltComponent(m_subject))
            return judgeCache();
        const Verdict copied = operation == Question::Recompile ? judgeCopy() : Verdict::Yes;
        if (copied != Verdict::No && m_object.ancestorNamed("AActor"))
            return both(copied, judgeReset());
        if (operation == Question::Recompile)
            return copied;
        return m_trace.pass(
            {m_subject.holder
                 ? Phrase("not-rebuilt",
                          "A component that a C++ constructor makes stays the same object, and keeps everything.")
                 : Phrase("not-rebuilt", "%1 is neither an actor nor a component, so a rerun leaves it alone.")},
            m_object.location(), m_object.name());
    }

private:
    template <typename... Arguments>
    Verdict lose(Phrase obstacle, Phrase reason, const Property& link, const Arguments&... arguments) const
    {
        if (m_obstacle)
            *m_obstacle = obstacle;
        return m_trace.fail({reason}, macroLocation(link), link.name(), arguments...);
    }

    /// AActor::ResetPropertiesForConstruction. A struct follows its outermost property.
    Verdict judgeReset() const
    {
        const auto keep = [this](Phrase reason) {
            return m_trace.pass({reason}, macroLocation(m_outermost), m_outermost.name());
        };
        const PropertyType& type = m_outermost.type;
        if (!m_overlay.isReflected(m_outermost))
            return keep(Phrase("not-reset", "%1 is not a UPROPERTY, so construction does not reset it."));
        if (type.container == Container::None && type.value.target && type.value.target->name() == "FRandomStream")
            return m_subject.leaf().name() == "InitialSeed"
                       ? keep(Phrase("not-reset", "%1 is rewound, and keeps its initial seed."))
                       : lose(Phrase("obstacle", "rewound"),
                              Phrase("stream-rewound",
                                     "%1 is a random stream, which construction rewinds to its initial seed."),
                              m_outermost);
        if (m_object.ancestorNamed("ALevelScriptActor"))
            return keep(Phrase("not-reset", "%1 belongs to a Level Blueprint, whose variables are not reset."));
        if (type.value.kind == ValueKind::Delegate || type.value.kind == ValueKind::MulticastDelegate)
            return keep(Phrase("not-reset", "%1 is a delegate, and those are not reset."));
        const PropertyFlags flags = m_overlay.flags(m_outermost);
        const bool instancingCounts = type.container == Container::None || !m_outermost.owner->isBlueprint();
        if (instancingCounts && (flags & m_outermost.known).hasAny(kInstancedFlags))
            return keep(Phrase(
                "not-reset", "%1 holds a component or another instanced object, and those references are not reset."));
        if (m_outermost.reflected && !m_outermost.known.hasAll(kResetDecidingFlags))
            return undecidedFlag(m_trace, m_outermost, flagsIn(kResetDecidingFlags.without(m_outermost.known)).front());
        if (flags.has(PropertyFlag::Edit) && !flags.has(PropertyFlag::DisableEditOnInstance))
            return keep(Phrase("not-reset", "%1 is shown on placed instances, so construction does not reset it."));
        if (!flags.has(PropertyFlag::BlueprintVisible) || flags.has(PropertyFlag::BlueprintReadOnly))
            return keep(Phrase("not-reset", "Graphs cannot set %1, so construction does not reset it."));
        if (instancingCounts && m_outermost.reflected && !m_outermost.known.hasAll(kInstancedFlags))
            return undecidedFlag(m_trace, m_outermost, PropertyFlag::InstancedReference);
        return lose(Phrase("obstacle", "reset by construction"),
                    Phrase("construction-reset", "Graphs can set %1 and placed instances do not show it, so "
                                                 "construction resets it to the class default."),
                    m_outermost);
    }

    /// The tagged archive from the old object to the one that replaces it.
    Verdict judgeCopy() const
    {
        const Type* holder = nullptr;
        for (const Property* link : m_subject.path) {
            if (holder && isSerializedByOwnCode(*holder))
                return Verdict::Unknown;
            holder = link->type.value.target;
            const bool isPlain = !m_overlay.isReflected(*link);
            const PropertyFlags skipping =
                m_overlay.flags(*link) & PropertyFlags{PropertyFlag::SkipSerialization, PropertyFlag::Deprecated};
            if (!isPlain && skipping.empty())
                continue;
            const Serializing code = m_overlay.project().derived<ClassCode>().serializingOf(m_object, m_outermost);
            if (code.mayKeep(m_outermost))
                return m_trace.undecided(
                    {Phrase("serialize-may-carry", "%1 is not copied as a property, but %2::Serialize may carry it "
                                                   "over while the C++ class stays the same. Read that function.")},
                    code.place, link->name(), code.type->name());
            if (isPlain)
                return lose(Phrase("obstacle", "no UPROPERTY"),
                            Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it."), *link);
            return skipping.has(PropertyFlag::Deprecated)
                       ? lose(Phrase("obstacle", "Deprecated"),
                              Phrase("not-copied",
                                     "%1 is deprecated, and such a value is copied only for Class Defaults."),
                              *link)
                       : lose(Phrase("obstacle", "SkipSerialization"),
                              Phrase("not-copied", "%1 is SkipSerialization, so it is not copied to the new object."),
                              *link);
        }
        return m_trace.pass(
            {Phrase("copied",
                    "%1 is copied to the new object. Transient and DuplicateTransient play no part in that.")},
            macroLocation(m_subject.leaf()), m_subject.leaf().name());
    }

    bool isSerializedByOwnCode(const Type& held) const
    {
        for (const auto& trait : m_overlay.project().facts<fact::StructTrait>(held.name())) {
            if (trait.file->origin == Origin::Project &&
                (trait->name == "WithSerializer" || trait->name == "WithStructuredSerializer")) {
                m_trace.undecided(
                    {Phrase(
                         "custom-serializer",
                         "Decided by custom code: %1 has %2, which can bypass its members' flags. Read that function."),
                     Evidence::Inferred},
                    trait.location(), held.name(), trait->name);
                return true;
            }
        }
        return false;
    }

    /// The component instance data cache, which gives a rebuilt component its values back.
    Verdict judgeCache() const
    {
        const Type* holder = nullptr;
        for (const Property* link : m_subject.path) {
            if (holder && (holder->decl->markup.specifier("Immutable") ||
                           (holder->isStock && holder->traits.has(TypeTrait::NoExport))))
                break;
            if (holder && isSerializedByOwnCode(*holder))
                return Verdict::Unknown;
            holder = link->type.value.target;
            if (link->reflected && !link->known.has(PropertyFlag::Edit))
                return undecidedFlag(m_trace, *link, PropertyFlag::Edit);
            const PropertyFlags flags = m_overlay.flags(*link);
            if (!m_overlay.isReflected(*link))
                return notCached(Phrase("obstacle", "no UPROPERTY"),
                                 Phrase("not-a-property", "%1 is not a UPROPERTY, so the engine cannot see it."),
                                 *link);
            if (!flags.hasAny({PropertyFlag::Edit, PropertyFlag::Interp}))
                return notCached(Phrase("obstacle", "not editable"),
                                 Phrase("not-cached", "%1 is not shown in Details, so its value is not put back."),
                                 *link);
            if (flags.has(PropertyFlag::Transient))
                return notCached(Phrase("obstacle", "Transient"),
                                 Phrase("not-cached", "%1 is Transient, so its value is not put back."), *link);
            if (flags.has(PropertyFlag::Deprecated))
                return notCached(Phrase("obstacle", "Deprecated"),
                                 Phrase("not-cached", "%1 is deprecated, so its value is not put back."), *link);
            if (link->type.value.kind == ValueKind::MulticastDelegate)
                return notCached(Phrase("obstacle", "delegate"),
                                 Phrase("not-cached", "%1 is a multicast delegate, so its bindings are not put back."),
                                 *link);
        }
        return m_trace.pass(
            {Phrase("cached", "%1 is shown in Details and is not Transient, so its value is put back.")},
            macroLocation(m_subject.leaf()), m_subject.leaf().name());
    }

    Verdict notCached(Phrase obstacle, Phrase reason, const Property& link) const
    {
        const Project& project = m_overlay.project();
        if (const auto overriding = project.derived<ClassCode>().instanceDataOverrideOf(m_object)) {
            m_trace.info({reason}, macroLocation(link), link.name());
            return m_trace.undecided(
                {Phrase("instance-data-override",
                        "An override of GetComponentInstanceData may carry %1 all the same. Read that function.")},
                *overriding, link.name());
        }
        // Such a report does not list that override.
        if (!project.knows<fact::SerializeBody>() && m_object.isFromProject())
            return m_trace.undecided(
                {Phrase("report-lacks-overrides",
                        "This report does not record whether %1 overrides GetComponentInstanceData. Open the project, "
                        "or save a new report of all of it.")},
                m_object.location(), m_object.name());
        return lose(obstacle, reason, link);
    }

    const Overlay& m_overlay;
    const Subject& m_subject;
    const Type& m_object;
    const Property& m_outermost;
    const Trace& m_trace;
    Message* m_obstacle;
};

} // namespace

bool isRebuiltComponent(const Subject& subject)
{
    const Property* pointer = subject.holder ? &subject.holder->leaf() : nullptr;
    const bool isMadeInCpp = pointer && !pointer->owner->isBlueprint() && pointer->flags.has(PropertyFlag::EditConst);
    return !isMadeInCpp && subject.object->ancestorNamed("UActorComponent");
}

Verdict judgeRebuilding(const Overlay& overlay, const Subject& subject, Question operation, const Trace& trace,
                        Message* obstacle)
{
    return RebuildingJudge(overlay, subject, trace, obstacle).run(operation);
}

} // namespace propscope
