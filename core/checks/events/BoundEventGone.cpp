#include "core/checks/Registry.h"
#include "core/uses/StoredMember.h"

namespace propscope::checks {
namespace {

bool listsAllMembers(const Type& type)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (owner->parentMissing || owner->decl->gaps.hasAny({Gap::Members, Gap::Components}) ||
            isDamaged(*owner->file))
            return false;
    }
    return true;
}

void findBoundEventGone(const Type& type, Inspection& inspection)
{
    for (const BoundEvent& event : type.decl->boundEvents) {
        if (event.variable.empty() || event.delegate.empty() || type.decl->blueprintType == BlueprintType::LevelScript)
            continue;
        const Property* variable = type.findProperty(event.variable);
        if (!variable) {
            if (listsAllMembers(type))
                inspection.report(type,
                                  {Phrase("bound-event-gone",
                                          "%1 handles %2 of %3, but has no such variable, so the event silently never "
                                          "fires. Delete the event node, or add it again from the right variable."),
                                   type.name(), event.delegate, event.variable},
                                  event.variable);
            continue;
        }
        // An engine class may have gained the delegate in a version that the built-in facts do not describe.
        const Type* target = variable->type.value.target;
        if (target && target->file->origin != Origin::BuiltIn && listsAllMembers(*target) &&
            !findNamedMember(inspection.project(), *target, event.delegate, {}, MemberSort::Property))
            inspection.report(
                type,
                {Phrase("bound-event-gone", "%1 handles %2 of %3, but %4 has no such delegate, so the event silently "
                                            "never fires. Delete the event node, or restore the delegate."),
                 type.name(), event.delegate, event.variable, target->name()},
                event.variable);
    }
}

} // namespace

Check boundEventGone()
{
    return {Phrase("bound-event-gone", "A bound event whose variable or delegate is gone"), Severity::Warning,
            findBoundEventGone};
}

} // namespace propscope::checks
