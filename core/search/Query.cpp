#include "core/search/Query.h"

#include "core/search/Term.h"

namespace propscope {

struct Query::Terms {
    std::string text;
    std::vector<SearchTerm> all;
};

std::expected<Query, Message> Query::parse(Text text)
{
    auto terms = parseSearchTerms(text);
    if (!terms)
        return std::unexpected(terms.error());
    Query query;
    if (!terms->empty())
        query.m_terms = std::make_shared<const Terms>(Terms{std::string(trimmed(text)), std::move(*terms)});
    return query;
}

bool Query::empty() const
{
    return !m_terms;
}

bool Query::readsVerdicts() const
{
    return m_terms && std::ranges::find(m_terms->all, SearchTerm::Kind::State, &SearchTerm::kind) != m_terms->all.end();
}

Text Query::text() const
{
    return m_terms ? Text(m_terms->text) : Text();
}

bool Query::matches(const Type& object, const Property& property, const Verdicts& verdicts) const
{
    const Candidate candidate{object, property, verdicts};
    const auto isMet = [&candidate](const SearchTerm& term) { return term.holdsFor(candidate) != term.negated; };
    return !m_terms || std::ranges::all_of(m_terms->all, isMet);
}

std::vector<std::string> queryCompletions()
{
    std::vector<std::string> completions;
    for (const SearchState& state : searchStates())
        completions.push_back(concat("is:", state.name));
    for (const FlagInfo& info : allFlags())
        completions.push_back(concat("flag:", info.name));
    return completions;
}

} // namespace propscope
