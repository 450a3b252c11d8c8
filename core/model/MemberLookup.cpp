#include "core/model/MemberLookup.h"

namespace propscope {

MemberLookup::MemberLookup(const Project& project)
{
    constexpr std::size_t mostSearched = 64;
    for (const Type& type : project.types()) {
        if (type.properties.size() + type.plainMembers.size() <= mostSearched)
            continue;
        auto& table = m_tables[&type];
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& member : members)
                table.emplace(member.name(), &member);
        }
    }
}

const Property* MemberLookup::find(const Type* type, Text name) const
{
    for (; type; type = type->parent) {
        if (const auto table = m_tables.find(type); table != m_tables.end()) {
            if (const auto found = table->second.find(name); found != table->second.end())
                return found->second;
            continue;
        }
        for (const auto members : {type->properties, type->plainMembers}) {
            if (const auto found = std::ranges::find(members, name, &Property::name); found != members.end())
                return &*found;
        }
    }
    return nullptr;
}

} // namespace propscope
