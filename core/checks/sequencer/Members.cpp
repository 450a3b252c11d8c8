#include "core/checks/sequencer/Members.h"

#include "core/rules/sequencer/Reach.h"

namespace propscope::checks {
namespace {

/// Structs that each hold two of the next have exponentially many paths.
constexpr std::size_t kMostMembers = 1024;

void appendMembers(const Subject& holder, MemberList& list)
{
    if (!opensIntoMembers(holder.leaf()))
        return;
    const Type* held = holder.leaf().type.value.target;
    list.complete &= held != nullptr;
    for (const Type* type = held; type; type = type->parent)
        list.complete &= !type->parentMissing && !type->decl->gaps.has(Gap::Members);
    for (const Property* member : holder.members()) {
        list.complete &= member->type.value.kind != ValueKind::Unresolved;
        list.members.push_back(holder.child(*member));
    }
}

} // namespace

bool opensIntoMembers(const Property& property)
{
    const PropertyType& type = property.type;
    return type.value.kind == ValueKind::Struct &&
           (type.container == Container::None || type.container == Container::Array);
}

bool isOutOfReach(const Property& property, const Inspection& inspection)
{
    return judgeReach(inspection.project(), *property.owner) == Verdict::No;
}

MemberList membersBelow(const Subject& subject)
{
    MemberList list;
    appendMembers(subject, list);
    for (std::size_t next = 0; next < list.members.size() && list.members.size() < kMostMembers; ++next) {
        // Copied, since appending moves the list.
        if (opensIntoMembers(list.members[next].leaf()))
            appendMembers(Subject(list.members[next]), list);
    }
    list.complete &= list.members.size() < kMostMembers;
    return list;
}

} // namespace propscope::checks
