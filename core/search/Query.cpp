#include "core/search/Query.h"

#include "core/search/Names.h"
#include "core/search/Term.h"

namespace propscope {
namespace {

template <typename Names>
bool findsByName(std::span<const SearchTerm> terms, const Type& type, Names names)
{
    const SearchTerm* naming = nullptr;
    for (const SearchTerm& term : terms) {
        if (!naming && !term.negated && names(term))
            naming = &term;
    }
    const auto isMet = [&](const SearchTerm& term) {
        return &term == naming || (term.concernsNames() && (names(term) || term.holdsFor(type)) != term.negated);
    };
    return naming && std::ranges::all_of(terms, isMet);
}

} // namespace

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
    return readsPartly() || (m_terms && std::ranges::any_of(m_terms->all, &SearchTerm::state));
}

Text Query::text() const
{
    return m_terms ? Text(m_terms->text) : Text();
}

bool Query::readsPartly() const
{
    return m_terms && std::ranges::any_of(m_terms->all, [](const SearchTerm& term) {
               return term.kind == SearchTerm::Kind::Partly || (term.state && term.state->name == "partly");
           });
}

bool Query::readsUses() const
{
    return m_terms && std::ranges::any_of(m_terms->all,
                                          [](const SearchTerm& term) { return term.state && term.state->needsUses; });
}

Query Query::withUses(std::shared_ptr<const UseIndex> uses) const
{
    Query query = *this;
    query.m_uses = std::move(uses);
    return query;
}

bool Query::matches(const Candidate& given) const
{
    Candidate candidate = given;
    if (m_uses)
        candidate.uses = m_uses.get();
    const auto isMet = [&candidate](const SearchTerm& term) { return term.holdsFor(candidate) != term.negated; };
    return !m_terms || std::ranges::all_of(m_terms->all, isMet);
}

std::vector<Subject> Query::matchedMembers(const Subject& subject) const
{
    constexpr std::size_t most = 50;
    std::vector<Subject> members;
    for (const SearchTerm& term : m_terms ? std::span(m_terms->all) : std::span<const SearchTerm>()) {
        const auto parts = term.memberPathIn(*subject.object, subject.leaf());
        if (parts && !parts->empty() && !term.negated)
            search::addMembersAt(subject, *parts, most, members);
    }
    return members;
}

bool Query::mayName() const
{
    return m_terms && std::ranges::all_of(m_terms->all, &SearchTerm::concernsNames) &&
           !std::ranges::all_of(m_terms->all, &SearchTerm::negated);
}

bool Query::matchesType(const Type& type) const
{
    return m_terms && findsByName(m_terms->all, type, [&](const SearchTerm& term) { return term.names(type); });
}

bool Query::matchesFunction(const Type& owner, const FunctionDecl& function) const
{
    return m_terms &&
           findsByName(m_terms->all, owner, [&](const SearchTerm& term) { return term.names(owner, function); });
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
