#include "core/checks/Registry.h"
#include "core/rules/replication/Lifetime.h"

namespace propscope::checks {
namespace {

/// With the cause as %1.
Phrase consequenceOfOmission(const Overlay& overlay, bool isFast)
{
    if (autoRegistrationOf(overlay).isOn)
        return Phrase("replicated-not-registered",
                      "%1 From UE 5.6 the engine then sends it to every client, with no condition.");
    return isFast ? Phrase("replicated-not-registered", "%1 It may never reach clients.")
                  : Phrase("replicated-not-registered", "%1 It never reaches clients.");
}

void reportOmitted(const Property& property, const Lifetime& lifetime, Inspection& inspection)
{
    const Message cause(Phrase("replicated-not-registered",
                               "%1 is Replicated, but %2::GetLifetimeReplicatedProps does not register it."),
                        property.name(), property.owner->name());
    const Message advice(
        Phrase("replicated-not-registered",
               "%1 Add DOREPLIFETIME(%2, %3) there, or DISABLE_REPLICATED_PROPERTY if it is not to be sent."),
        Message(consequenceOfOmission(inspection.overlay(), isFastArray(property)), cause), property.owner->name(),
        property.name());
    const Finding finding = inspection.report(property, advice);
    if (lifetime.place.file != property.owner->file || lifetime.place.line != property.decl->line)
        finding.related(lifetime.place, Phrase("replicated-not-registered", "The properties are registered here."));
    if (auto edits = registeringEdits(inspection.overlay(), lifetime, property); !edits.empty())
        finding.fix({Phrase("fix", "Register %1."), property.name()}, std::move(edits));
}

void findReplicatedNotRegistered(const Property& property, Inspection& inspection)
{
    if (!property.flags.has(PropertyFlag::Net) || property.owner->kind() != TypeKind::Class ||
        !isReadByHeaderTool(*property.owner))
        return;
    const Lifetime lifetime = lifetimeOf(inspection.overlay(), *property.owner, property);
    if (lifetime.state == Lifetime::State::Omitted &&
        !inspection.project().derived<NetworkIndex>().isRegisteredElsewhere(property))
        reportOmitted(property, lifetime, inspection);
}

void findMissingSuperCall(const Type& type, Inspection& inspection)
{
    const auto& list = inspection.project().derived<NetworkIndex>().of(type).list;
    if (!list || !(*list)->inherits.empty() || (*list)->isOpaque || isDamaged(*list->file) ||
        !inspection.project().knows<fact::ReplicationSwitch>())
        return;
    for (const Type* ancestor = type.parent; ancestor; ancestor = ancestor->parent) {
        for (const Property& property : ancestor->properties) {
            const Lifetime lifetime =
                property.flags.has(PropertyFlag::Net) ? lifetimeOf(inspection.overlay(), type, property) : Lifetime();
            if (lifetime.state != Lifetime::State::CutOff)
                continue;
            const Message cause(Phrase("replication-skips-super",
                                       "%1::GetLifetimeReplicatedProps does not call Super, so what it "
                                       "inherits, such as %2, is not registered."),
                                type.name(), property.name());
            const Finding finding =
                inspection.report(*list, {consequenceOfOmission(inspection.overlay(), false), cause});
            if (auto edits = registeringEdits(inspection.overlay(), lifetime, property); !edits.empty())
                finding.fix(Phrase("fix", "Call Super::GetLifetimeReplicatedProps."), std::move(edits));
            return;
        }
    }
}

} // namespace

Check replicatedNotRegistered()
{
    return {Phrase("replicated-not-registered", "Replicated but never registered"), Severity::Warning,
            findReplicatedNotRegistered, Reach::Headers};
}

Check replicationSkipsSuper()
{
    return {Phrase("replication-skips-super", "GetLifetimeReplicatedProps without its Super call"), Severity::Warning,
            findMissingSuperCall, Reach::Headers};
}

} // namespace propscope::checks
