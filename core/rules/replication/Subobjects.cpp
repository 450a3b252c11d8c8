#include "core/rules/replication/Subobjects.h"

#include "core/model/facts/Replication.h"
#include "core/rules/survival/ClassCode.h"

namespace propscope {
namespace {

/// The engine sends these by itself, or by rules of their own.
bool isSentByEngine(const Type& type)
{
    static constexpr Text names[] = {"AActor", "UActorComponent", "UAttributeSet", "UGameplayAbility", "UGameplayTask"};
    return std::ranges::any_of(names, [&type](Text name) { return type.ancestorNamed(name); });
}

} // namespace

UnsentObjects::UnsentObjects(const Project& project) : m_project(project)
{
    for (const auto& sending : project.facts<fact::SubobjectSending>()) {
        const Type* sender = project.findType(sending->scope, sending.file);
        if (const Property* member = memberSpelled(sender, sending->object)) {
            m_sent.insert(member);
            continue;
        }
        m_sentNames.insert(sending->object);
        m_senders.insert(sender);
        while (sender && m_sendersAndAncestors.insert(sender).second)
            sender = sender->parent;
    }
}

std::optional<Located<fact::ObjectCreation>> UnsentObjects::creationOf(const Property& pointer) const
{
    const Type& owner = *pointer.owner;
    const Type* target = pointer.type.value.target;
    if (!pointer.type.value.isHardObject() || !target || target->brokenAncestor() || target->name() == "UObject" ||
        isSentByEngine(*target) || !(owner.ancestorNamed("AActor") || owner.ancestorNamed("UActorComponent")) ||
        m_sent.contains(&pointer) || m_sentNames.contains(pointer.name()) || m_senders.contains(nullptr) ||
        m_sendersAndAncestors.contains(&owner) || m_sendersAndAncestors.contains(target))
        return {};
    for (const Type* type : {&owner, target}) {
        for (; type; type = type->parent) {
            if (m_senders.contains(type))
                return {};
        }
    }
    for (const auto& creation : m_project.derived<ClassCode>().creationsOf(owner, pointer)) {
        if (creation->source == fact::ObjectCreation::Source::NewObject)
            return creation;
    }
    return {};
}

} // namespace propscope
