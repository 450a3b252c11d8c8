#pragma once

#include "core/model/Project.h"

namespace propscope {

/// How a use found its member.
enum class Match : std::uint8_t {
    /// It did not: the owner or one of its ancestors is unknown, or has no such member.
    None,
    Name,
    /// By a Blueprint member's GUID, under a name that the member no longer has.
    Guid,
    Redirect,
    /// C++ names it on an object of unknown type, so it could be another type's member of the same name.
    Spelling,
};

/// A property or a function.
struct FoundMember {
    const Property* property = nullptr;
    Match match = Match::None;
    const FunctionDecl* function = nullptr;
    const Type* functionOwner = nullptr;

    explicit operator bool() const { return match != Match::None; }
};

/// The property that a stored value is loaded into: by its GUID, else through a redirect, else by its name.
FoundMember findStoredMember(const Project& project, const Type& type, Text name, Guid guid = {});

enum class MemberSort : std::uint8_t { Property, Function };
/// What a node, binding or track names: by its name, and only if that is gone by its GUID or through a redirect.
FoundMember findNamedMember(const Project& project, const Type& type, Text name, Guid guid, MemberSort preferred);

/// Whether one is the other or derives from it.
bool areRelated(const Type& a, const Type& b);
bool derivesFrom(const Type& type, const Type& ancestor);

} // namespace propscope
