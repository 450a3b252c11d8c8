#include "core/diff/Pairing.h"

namespace propscope::diff {
namespace {

/// Pairs off the types that agree in `key`, and leaves the others in their lists.
template <typename Key>
void pairBy(Both<std::vector<const Type*>>& unpaired, std::vector<TypePair>& pairs, Key key)
{
    std::multimap<decltype(key(std::declval<const Type&>())), const Type**> older;
    for (const Type*& type : unpaired.before)
        older.emplace(key(*type), &type);
    for (const Type*& type : unpaired.after) {
        const auto found = older.lower_bound(key(*type));
        if (found == older.end() || found->first != key(*type))
            continue;
        pairs.push_back({std::exchange(*found->second, nullptr), std::exchange(type, nullptr)});
        older.erase(found);
    }
    std::erase(unpaired.before, nullptr);
    std::erase(unpaired.after, nullptr);
}

std::vector<const Type*> comparedTypes(const Project& project)
{
    std::vector<const Type*> types;
    for (const Type& type : project.projectTypes()) {
        // An interface is two types, and its U class stands for both.
        if (type.kind() != TypeKind::Interface)
            types.push_back(&type);
    }
    return types;
}

/// A TObjectPtr is a newer spelling of a raw pointer.
Wrapper plainWrapper(const ValueType& value)
{
    return value.wrapper == Wrapper::ObjectPtr ? Wrapper::RawPointer : value.wrapper;
}

bool sameValue(const ValueType& before, const ValueType& after)
{
    if (before.kind != after.kind || plainWrapper(before) != plainWrapper(after))
        return false;
    if (before.target && after.target)
        return equalsIgnoringCase(before.target->name(), after.target->name());
    const bool isBuiltIn = before.kind >= ValueKind::Bool && before.kind <= ValueKind::LocalisedText;
    return isBuiltIn || equalsIgnoringCase(before.name, after.name);
}

bool sameEntries(std::span<const Entry> before, std::span<const Entry> after)
{
    return std::ranges::equal(before, after,
                              [](const Entry& a, const Entry& b) { return a.key == b.key && a.value == b.value; });
}

bool sameMarkup(const Markup& before, const Markup& after)
{
    return sameEntries(before.specifiers, after.specifiers) && sameEntries(before.metadata, after.metadata);
}

bool sameFunction(const FunctionDecl& before, const FunctionDecl& after)
{
    return before.name == after.name && sameMarkup(before.markup, after.markup) &&
           std::ranges::equal(before.parameters, after.parameters, {}, &Parameter::type, &Parameter::type);
}

bool typeDiffers(const TypePair& types)
{
    return classDiffers(types) || !std::ranges::equal(types.before->properties, types.after->properties, sameMember) ||
           !std::ranges::equal(types.before->plainMembers, types.after->plainMembers, sameMember);
}

} // namespace

std::vector<TypePair> pairTypes(const Project& before, const Project& after)
{
    Both<std::vector<const Type*>> unpaired{comparedTypes(before), comparedTypes(after)};
    std::vector<TypePair> pairs;
    pairBy(unpaired, pairs, [](const Type& type) { return std::pair(type.name(), Text(type.file->path)); });
    pairBy(unpaired, pairs, [](const Type& type) { return std::pair(type.name(), type.module()); });
    pairBy(unpaired, pairs, [](const Type& type) { return type.name(); });
    pairBy(unpaired, pairs, [](const Type& type) { return lowered(type.name()); });
    for (const Type* type : unpaired.before)
        pairs.push_back({type, nullptr});
    for (const Type* type : unpaired.after)
        pairs.push_back({nullptr, type});
    return pairs;
}

MemberIndex::MemberIndex(const std::vector<const Property*>& members)
{
    for (const Property* member : members)
        m_byName.try_emplace(member->name(), member);
    for (const Property* member : members)
        m_byName.try_emplace(member->reflectedName(), member);
    for (const Property* member : members)
        m_byLowerName.try_emplace(lowered(member->reflectedName()), member);
}

const Property* MemberIndex::counterpartOf(const Property& member) const
{
    auto found = m_byName.find(member.name());
    if (found == m_byName.end())
        found = m_byName.find(member.reflectedName());
    if (found != m_byName.end())
        return found->second;
    const auto recased = m_byLowerName.find(lowered(member.reflectedName()));
    return recased == m_byLowerName.end() ? nullptr : recased->second;
}

std::vector<const Property*> ownMembers(const Type& type)
{
    std::vector<const Property*> members;
    for (const auto list : {type.properties, type.plainMembers}) {
        for (const Property& member : list)
            members.push_back(&member);
    }
    return members;
}

bool sameValueType(const Property& before, const Property& after)
{
    const Both<Text> size{before.decl->arraySize, after.decl->arraySize};
    // Generated code does not give an array's size.
    const bool sameSize = size.before == size.after || (!size.before.empty() && !size.after.empty() &&
                                                        before.owner->format() != after.owner->format());
    return sameSize && before.type.container == after.type.container &&
           sameValue(before.type.value, after.type.value) && sameValue(before.type.key, after.type.key);
}

bool sameMember(const Property& before, const Property& after)
{
    return before.name() == after.name() && before.flags == after.flags && before.known == after.known &&
           sameValueType(before, after) && sameMarkup(before.decl->markup, after.decl->markup);
}

bool classDiffers(const TypePair& types)
{
    const auto& [before, after] = types;
    return before->parentName() != after->parentName() || before->parentMissing != after->parentMissing ||
           before->traits != after->traits || before->decl->gaps != after->decl->gaps ||
           before->decl->blueprintType != after->decl->blueprintType ||
           !sameMarkup(before->decl->markup, after->decl->markup) ||
           !std::ranges::equal(before->decl->functions, after->decl->functions, sameFunction);
}

std::set<const Type*> affectedTypes(const std::vector<TypePair>& pairs)
{
    std::multimap<const Type*, const Type*> users;
    std::vector<const Type*> pending;
    for (const TypePair& types : pairs) {
        if (!types.after)
            continue;
        users.emplace(types.after->parent, types.after);
        for (const Property* member : ownMembers(*types.after))
            users.emplace(member->type.value.target, types.after);
        if (!types.before || typeDiffers(types))
            pending.push_back(types.after);
    }
    std::set<const Type*> affected(pending.begin(), pending.end());
    while (!pending.empty()) {
        const auto [first, last] = users.equal_range(pending.back());
        pending.pop_back();
        for (auto user = first; user != last; ++user) {
            if (affected.insert(user->second).second)
                pending.push_back(user->second);
        }
    }
    return affected;
}

} // namespace propscope::diff
