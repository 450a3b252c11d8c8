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

} // namespace propscope
