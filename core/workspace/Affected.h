#pragma once

#include "core/model/Project.h"

namespace propscope {

/// One for each of Project::types().
using TypeMarks = std::vector<bool>;

/// Which type names which: as its parent, an interface, a member's type or the class of a subobject that it makes. It
/// goes by index, so it serves all projects that have the same types.
class TypeGraph {
public:
    explicit TypeGraph(const Project& project);

    /// The types whose verdicts or findings may differ between two projects that have the same types. No value if any
    /// may. The graph is that of `before`, and takes in what `after` adds.
    ///
    /// A rule goes from its type up to those that hold it, and from any of these down to what they name. So a change
    /// affects the types that lead to it, and all that those lead to.
    std::optional<TypeMarks> follow(const Project& before, const Project& after);

private:
    using Index = std::uint32_t;
    /// Sorted. One that is gone stays, which only widens the answer.
    using Edges = std::vector<std::pair<Index, Index>>;

    void add(const Project& project, std::span<const Type* const> types);
    static void spread(const Edges& edges, std::vector<Index>& reached, TypeMarks& marks);

    Edges m_named;
    Edges m_namedBy;
};

} // namespace propscope
