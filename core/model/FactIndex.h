#pragma once

#include "core/model/NameChains.h"
#include "core/model/SourceFile.h"

#include <map>
#include <set>

namespace propscope {

/// The code facts of a project's files, by kind and scope.
class FactIndex {
public:
    explicit FactIndex(std::span<const SourceFile> files);

    /// Those of one scope stand together, by path and position.
    std::span<const LocatedFact> find(const FactKind& kind, std::optional<Text> scope) const;
    bool knows(const FactKind& kind) const { return !m_lacked.contains(&kind); }

private:
    /// Facts come in runs of one kind and scope, and grouping the runs is far less work.
    struct Run {
        const SourceFile* file = nullptr;
        std::span<const CodeFact* const> facts;
    };
    struct OfKind {
        OfKind(std::span<const Run> runs, std::vector<Text> scopesOfRuns);

        NameChains scopes;
        std::vector<LocatedFact> facts;
        /// Where each run's scope begins in `facts`, with one more at the end. A later run of a scope is empty.
        std::vector<std::uint32_t> starts;
    };

    std::map<const FactKind*, OfKind> m_kinds;
    std::set<const FactKind*> m_lacked;
};

} // namespace propscope
