#pragma once

#include "core/model/Subject.h"

#include <map>
#include <set>

namespace propscope::diff {

/// The same thing in the old and in the new project.
template <typename T>
struct Both {
    T before;
    T after;

    bool operator==(const Both&) const = default;
};

/// Either is null for a type that was added or removed.
using TypePair = Both<const Type*>;

/// Pairs the projects' own types by name, and namesakes by path.
std::vector<TypePair> pairTypes(const Project& before, const Project& after);

/// Finds the members of a list again in another version of it, with or without _DEPRECATED and, as FName does,
/// in any case.
class MemberIndex {
public:
    explicit MemberIndex(const std::vector<const Property*>& members);
    const Property* counterpartOf(const Property& member) const;

private:
    std::map<Text, const Property*> m_byName;
    std::map<std::string, const Property*> m_byLowerName;
};

/// Those with UPROPERTY, then those without.
std::vector<const Property*> ownMembers(const Type& type);

/// Whatever the spelling: `int` is `int32`.
bool sameValueType(const Property& before, const Property& after);
bool sameMember(const Property& before, const Property& after);

/// Whether the type differs in anything that the rules ask of an object's class: its parent, traits, functions and
/// hidden functions.
bool classDiffers(const TypePair& types);

/// The new project's types that are new or differ, and those that derive from them or hold them. Only in these can
/// the verdict of an inherited property or of a struct's member have changed.
std::set<const Type*> affectedTypes(const std::vector<TypePair>& pairs);

} // namespace propscope::diff
