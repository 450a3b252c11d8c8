#include "core/rules/survival/ClassCode.h"

namespace propscope {

bool Serializing::mayKeep(const Property& member) const
{
    switch (kind) {
    case Kind::Untouched: return false;
    // A deprecated property is named to move its old value elsewhere.
    case Kind::OnlyNames: return !member.flags.has(PropertyFlag::Deprecated);
    // Whoever gives a property a flag that drops it seldom writes it by hand.
    case Kind::HandsOver:
    case Kind::Unread: return !member.reflected;
    default: return true;
    }
}

ClassCode::ClassCode(const Project& project)
    : m_types(project.types()), m_hasCode(m_types.size()), m_knowsBodies(project.knows<fact::SerializeBody>())
{
    for (const Type& type : project.projectTypes()) {
        for (const FunctionDecl& method : type.kind() == TypeKind::Class && !type.isStock
                                              ? type.decl->plainMethods
                                              : std::span<const FunctionDecl>()) {
            if (method.name == "Serialize")
                m_classes[&type].serializeDeclared = {type.file, method.line};
            else if (method.name == "GetComponentInstanceData")
                m_classes[&type].instanceDataOverride = {type.file, method.line};
        }
    }
    const auto classOf = [&](const LocatedFact& found) -> OfClass& {
        return m_classes[project.findType(found->scope, found.file)];
    };
    for (const auto& body : project.facts<fact::SerializeBody>()) {
        // Of the two overloads, one often only forwards to the other.
        if (auto& known = classOf(body).serialize; !known || body->callsParent)
            known = body;
    }
    for (const auto& name : project.facts<fact::SerializedName>()) {
        const auto [known, isNew] = classOf(name).serialized.try_emplace(name->member, name);
        if (name->use > known->second->use)
            known->second = name;
    }
    for (const auto& creation : project.facts<fact::ObjectCreation>())
        classOf(creation).creations[creation->member].push_back(creation);
    for (const auto& [type, code] : m_classes) {
        if (type && !type->isBuiltIn())
            m_hasCode[project.indexOf(*type)] = true;
    }
}

const ClassCode::OfClass* ClassCode::find(const Type& type) const
{
    return m_hasCode[static_cast<std::size_t>(&type - m_types.data())] ? &m_classes.at(&type) : nullptr;
}

Serializing ClassCode::serializingOf(const Type& object, const Property& member) const
{
    using enum Serializing::Kind;
    using Use = fact::SerializedName::Use;
    Serializing doubt;
    for (const Type* type = &object; type && !type->isStock; type = type == member.owner ? nullptr : type->parent) {
        const OfClass* code = find(*type);
        if (!code)
            continue;
        if (const auto named = code->serialized.find(member.name()); named != code->serialized.end()) {
            const Located<fact::SerializedName>& name = named->second;
            const Serializing found{name->use == Use::AlwaysArchived ? Archives
                                    : name->use == Use::Named        ? OnlyNames
                                                                     : MayArchive,
                                    type, name.location(), name->editorOnly};
            if (found.kind == Archives)
                return found;
            doubt = doubt.kind == MayArchive ? doubt : found;
        } else if (doubt.kind == Untouched && code->serialize && (*code->serialize)->handsOver) {
            doubt = {HandsOver, type, code->serialize->location()};
        } else if (doubt.kind == Untouched && !code->serialize && code->serializeDeclared) {
            doubt = {m_knowsBodies ? Unread : NotRecorded, type, *code->serializeDeclared};
        }
    }
    return doubt;
}

std::optional<Located<fact::SerializeBody>> ClassCode::serializeWithoutParent(const Type& object) const
{
    for (const Type* type = &object; type && !type->isStock; type = type->parent) {
        if (const OfClass* code = find(*type); code && code->serialize && !(*code->serialize)->callsParent)
            return code->serialize;
    }
    return {};
}

std::vector<Located<fact::ObjectCreation>> ClassCode::creationsOf(const Type& object, const Property& member) const
{
    std::vector<Located<fact::ObjectCreation>> all;
    for (const Type* type = &object; type && !type->isStock; type = type == member.owner ? nullptr : type->parent) {
        if (const OfClass* code = find(*type)) {
            if (const auto found = code->creations.find(member.name()); found != code->creations.end())
                all.insert(all.end(), found->second.begin(), found->second.end());
        }
    }
    return all;
}

std::optional<Location> ClassCode::instanceDataOverrideOf(const Type& component) const
{
    for (const Type* type = &component; type && !type->isStock; type = type->parent) {
        if (const OfClass* code = find(*type); code && code->instanceDataOverride)
            return code->instanceDataOverride;
    }
    return {};
}

} // namespace propscope
