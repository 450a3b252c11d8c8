#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

/// A large type's own members and functions by name, so that a lookup does not grow with the type.
class MemberTable {
public:
    explicit MemberTable(const Type& type);
    /// Smaller types are quicker to search.
    static bool isWorthIt(const TypeDecl& type);

    /// Those that have the name, whatever its case and with or without _DEPRECATED, in the type's order.
    std::span<const Property* const> members(Text name) const;
    const FunctionDecl* function(Text name) const;
    const FunctionDecl* plainMethod(Text name) const;
    const MemberGuid* withGuid(Guid guid) const;

private:
    std::map<Guid, const MemberGuid*> m_guids;
    /// These are by the name in lower case.
    std::unordered_map<std::string, std::vector<const Property*>> m_members;
    std::unordered_map<std::string, const FunctionDecl*> m_functions;
    std::unordered_map<std::string, const FunctionDecl*> m_plainMethods;
};

/// The first of the type's own plainMethods with that name, ignoring case.
const FunctionDecl* ownPlainMethod(const Type& type, Text name);
/// Among a Blueprint's own variables and functions.
const MemberGuid* ownMemberWithGuid(const Type& type, Guid guid);

} // namespace propscope
