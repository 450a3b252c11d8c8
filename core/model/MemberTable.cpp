#include "core/model/MemberTable.h"

namespace propscope {

MemberTable::MemberTable(const Type& type)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& member : members) {
            m_members[lowered(member.name())].push_back(&member);
            if (member.reflectedName() != member.name())
                m_members[lowered(member.reflectedName())].push_back(&member);
        }
    }
    for (const FunctionDecl& function : type.decl->functions)
        m_functions.emplace(lowered(function.name), &function);
    for (const FunctionDecl& method : type.decl->plainMethods)
        m_plainMethods.emplace(lowered(method.name), &method);
    for (const MemberGuid& member : type.decl->guids)
        m_guids.emplace(member.guid, &member);
}

bool MemberTable::isWorthIt(const TypeDecl& type)
{
    constexpr std::size_t mostSearched = 200;
    return type.properties.size() + type.plainMembers.size() + type.functions.size() > mostSearched;
}

std::span<const Property* const> MemberTable::members(Text name) const
{
    const auto found = m_members.find(lowered(name));
    return found == m_members.end() ? std::span<const Property* const>() : found->second;
}

const FunctionDecl* MemberTable::function(Text name) const
{
    const auto found = m_functions.find(lowered(name));
    return found == m_functions.end() ? nullptr : found->second;
}

const FunctionDecl* MemberTable::plainMethod(Text name) const
{
    const auto found = m_plainMethods.find(lowered(name));
    return found == m_plainMethods.end() ? nullptr : found->second;
}

const MemberGuid* MemberTable::withGuid(Guid guid) const
{
    const auto found = m_guids.find(guid);
    return found == m_guids.end() ? nullptr : found->second;
}

const FunctionDecl* ownPlainMethod(const Type& type, Text name)
{
    if (type.table)
        return type.table->plainMethod(name);
    const auto found = std::ranges::find_if(
        type.decl->plainMethods, [name](const FunctionDecl& each) { return equalsIgnoringCase(each.name, name); });
    return found == type.decl->plainMethods.end() ? nullptr : &*found;
}

const MemberGuid* ownMemberWithGuid(const Type& type, Guid guid)
{
    if (type.table)
        return type.table->withGuid(guid);
    const auto found = std::ranges::find(type.decl->guids, guid, &MemberGuid::guid);
    return found == type.decl->guids.end() ? nullptr : &*found;
}

} // namespace propscope
