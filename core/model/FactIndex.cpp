#include "core/model/FactIndex.h"

#include "core/base/Prefetch.h"

namespace propscope {

FactIndex::OfKind::OfKind(std::span<const Run> runs, std::vector<Text> scopesOfRuns)
    : scopes(std::move(scopesOfRuns)), starts(runs.size() + 1)
{
    for (NameChains::Position first = 0; first < runs.size(); ++first) {
        for (auto at = scopes.isFirst(first) ? first : NameChains::kEnd; at != NameChains::kEnd; at = scopes.next(at)) {
            for (const CodeFact* fact : runs[at].facts)
                facts.push_back({fact, runs[at].file});
        }
        starts[first + 1] = static_cast<std::uint32_t>(facts.size());
    }
}

FactIndex::FactIndex(std::span<const SourceFile> files)
{
    std::map<const FactKind*, std::pair<std::vector<Run>, std::vector<Text>>> found;
    for (std::size_t at = 0; at < files.size(); ++at) {
        prefetch(&ahead(files, at, 16).contents->facts);
        prefetch(static_cast<const void*>(ahead(files, at, 8).contents->facts.data()));
        std::ranges::for_each(ahead(files, at, 4).contents->facts, prefetch);
        const SourceFile& file = files[at];
        m_lacked.insert(file.contents->lackedFacts.begin(), file.contents->lackedFacts.end());
        for (std::span rest(file.contents->facts); !rest.empty();) {
            const CodeFact& first = *rest.front();
            // Neighbours mostly share the view itself. Where they do not, a run only ends early.
            const auto differs = [&](const CodeFact* fact) {
                return fact->kind != first.kind || fact->scope.data() != first.scope.data() ||
                       fact->scope.size() != first.scope.size();
            };
            const auto end = std::ranges::find_if(rest, differs);
            if (file.origin == Origin::Project || first.kind->countsInEngine) {
                auto& [runs, scopes] = found[first.kind];
                runs.push_back({&file, {rest.begin(), end}});
                scopes.push_back(first.scope);
            }
            rest = {end, rest.end()};
        }
    }
    for (auto& [kind, listed] : found)
        m_kinds.try_emplace(kind, listed.first, std::move(listed.second));
}

std::span<const LocatedFact> FactIndex::find(const FactKind& kind, std::optional<Text> scope) const
{
    const auto found = m_kinds.find(&kind);
    if (found == m_kinds.end())
        return {};
    const OfKind& ofKind = found->second;
    if (!scope)
        return ofKind.facts;
    const NameChains::Position run = ofKind.scopes.first(*scope);
    if (run == NameChains::kEnd)
        return {};
    return std::span(ofKind.facts).subspan(ofKind.starts[run], ofKind.starts[run + 1] - ofKind.starts[run]);
}

} // namespace propscope
