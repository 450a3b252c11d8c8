#pragma once

#include "core/model/Project.h"

#include <mutex>

namespace propscope {

/// Gives members their types and flags. The project's types must have their parents.
class MemberLinker {
public:
    /// `pool` takes the names of types that are shown otherwise than they are spelled.
    MemberLinker(const Project& project, Pool& pool) : m_project(project), m_pool(pool) {}

    /// Also settles which structs hold instanced references.
    void linkAll(std::span<Type> types, std::span<Property> members, int jobs);
    /// Where that is settled already.
    void link(Property& member);

private:
    void resolveType(Property& member);
    Text shownType(const Property& member);
    void setFlags(Property& member) const;

    const Project& m_project;
    Pool& m_pool;
    std::mutex m_poolMutex;
};

} // namespace propscope
