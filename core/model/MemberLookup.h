#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

/// Finds members by their exact names, in a time that does not grow with the type. Get it from Project::derived.
class MemberLookup {
public:
    explicit MemberLookup(const Project& project);

    /// Own or inherited, reflected or not. Null if there is none, or no type.
    const Property* find(const Type* type, Text name) const;

private:
    /// Only of the types that are too large to search.
    std::unordered_map<const Type*, std::unordered_map<Text, const Property*>> m_tables;
};

} // namespace propscope
