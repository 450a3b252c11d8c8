#include "core/uses/StoredMember.h"

#include "core/model/MemberTable.h"
#include "core/model/Redirects.h"

namespace propscope {
namespace {

/// A user-defined struct's member is stored as `Label_5_<GUID>`.
Guid guidInName(Text name)
{
    return Guid::parse(name.substr(name.rfind('_') + 1));
}

Text presentName(const Type& type, Guid guid)
{
    for (const Type* owner = &type; owner && owner->isBlueprint() && !guid.isNull(); owner = owner->parent) {
        if (const MemberGuid* found = ownMemberWithGuid(*owner, guid))
            return found->name;
    }
    return {};
}

FoundMember propertyNamed(const Type& type, Text name, Match match)
{
    const Property* property = name.empty() ? nullptr : type.findProperty(name);
    return property && property->reflected ? FoundMember{property, match} : FoundMember();
}

FoundMember ownFunctionNamed(const Type* type, Text name, Match match)
{
    const FunctionDecl* function = type ? type->ownFunction(name) : nullptr;
    return function ? FoundMember{nullptr, match, function, type} : FoundMember();
}

FoundMember functionNamed(const Project& project, const Type& type, Text name, Match match)
{
    for (const Type* owner = &type; owner; owner = owner->parent) {
        if (const FoundMember found = ownFunctionNamed(owner, name, match))
            return found;
    }
    // Assets name an interface by its U class, and its I class has the functions.
    const auto inInterface = [&](const Type* named) {
        const bool isUClass = named && !named->isBlueprint() && named->name().starts_with('U');
        return ownFunctionNamed(isUClass ? project.findType(concat("I", named->name().substr(1)), named->file) : named,
                                name, match);
    };
    for (const Type* owner = &type; owner && !owner->isBuiltIn(); owner = owner->parent) {
        for (const Text implemented : owner->decl->interfaces) {
            if (const FoundMember found = inInterface(project.findType(implemented, owner->file)))
                return found;
        }
    }
    return type.ancestorNamed("UInterface") ? inInterface(&type) : FoundMember();
}

/// Empty if no redirect applies.
std::string redirectedName(const Project& project, RedirectKind kind, const Type& type, Text name)
{
    const Redirects& redirects = project.redirects();
    if (redirects.all().empty())
        return {};
    const RedirectedName result = redirects.member(kind, type, name);
    return result.by ? result.name.name : std::string();
}

} // namespace

FoundMember findStoredMember(const Project& project, const Type& type, Text name, Guid guid)
{
    const Guid inName = type.isBlueprint() && type.kind() == TypeKind::Struct ? guidInName(name) : Guid();
    const Text present = presentName(type, inName.isNull() ? guid : inName);
    const bool isRenamed = inName.isNull() && !equalsIgnoringCase(present, name);
    if (const FoundMember found = propertyNamed(type, present, isRenamed ? Match::Guid : Match::Name))
        return found;
    const std::string redirected = redirectedName(project, RedirectKind::Property, type, name);
    return redirected.empty() ? propertyNamed(type, name, Match::Name)
                              : propertyNamed(type, redirected, Match::Redirect);
}

FoundMember findNamedMember(const Project& project, const Type& type, Text name, Guid guid, MemberSort preferred)
{
    const auto either = [&](Text propertyName, Text functionName, Match match) {
        const auto function = [&] {
            return functionName.empty() ? FoundMember() : functionNamed(project, type, functionName, match);
        };
        const FoundMember first =
            preferred == MemberSort::Function ? function() : propertyNamed(type, propertyName, match);
        return first                               ? first
               : preferred == MemberSort::Function ? propertyNamed(type, propertyName, match)
                                                   : function();
    };
    if (const FoundMember found = either(name, name, Match::Name))
        return found;
    if (type.kind() == TypeKind::Struct)
        return findStoredMember(project, type, name, guid);
    const Text present = presentName(type, guid);
    if (const FoundMember found = either(present, present, Match::Guid))
        return found;
    return either(redirectedName(project, RedirectKind::Property, type, name),
                  redirectedName(project, RedirectKind::Function, type, name), Match::Redirect);
}

bool derivesFrom(const Type& type, const Type& ancestor)
{
    const Type* candidate = &type;
    while (candidate && candidate != &ancestor)
        candidate = candidate->parent;
    return candidate != nullptr;
}

bool areRelated(const Type& a, const Type& b)
{
    return derivesFrom(a, b) || derivesFrom(b, a);
}

} // namespace propscope
