#include "core/search/Term.h"

namespace propscope {
namespace {

using Kind = SearchTerm::Kind;
using ParsedTerm = std::expected<SearchTerm, Message>;

constexpr std::size_t kLongestQuery = 1000;
constexpr std::pair<Text, Kind> kSearchKeys[] = {
    {"is", Kind::State}, {"flag", Kind::Flag}, {"type", Kind::TypeName}, {"in", Kind::Scope}, {"meta", Kind::Metadata}};

/// A Japanese keyboard types this for a space.
constexpr Text kIdeographicSpace = "\u3000";

/// Takes text up to the first space outside quotes. A quote that is still open ends with the text.
Text takeToken(Text& rest)
{
    bool quoted = false;
    std::size_t end = 0;
    for (; end < rest.size(); ++end) {
        if (!quoted && (isSpace(rest[end]) || rest.substr(end).starts_with(kIdeographicSpace)))
            break;
        quoted ^= rest[end] == '"';
    }
    const Text token = rest.substr(0, end);
    rest.remove_prefix(end);
    if (!rest.empty())
        rest.remove_prefix(isSpace(rest.front()) ? 1 : kIdeographicSpace.size());
    return token;
}

std::string unquoted(Text text)
{
    std::string result(text);
    std::erase(result, '"');
    return result;
}

ParsedTerm stateTerm(Text name)
{
    std::vector<Text> names;
    for (const SearchState& state : searchStates()) {
        if (equalsIgnoringCase(state.name, name))
            return SearchTerm{.kind = Kind::State, .state = &state};
        names.push_back(state.name);
    }
    if (const std::vector<Text> near = nearMisses(name, names, 1); !near.empty())
        return std::unexpected(
            Message(Phrase("mistyped-search-state", "is:%1 is not known. Did you mean is:%2?"), name, near.front()));
    return std::unexpected(Message(Phrase("unknown-search-state", "is:%1 is not known. After is: comes one of %2."),
                                   name, joined(names, ", ")));
}

ParsedTerm flagTerm(Text name)
{
    if (const std::optional<PropertyFlag> flag = flagNamed(name))
        return SearchTerm{.kind = Kind::Flag, .flag = *flag};
    std::vector<Text> names;
    for (const FlagInfo& info : allFlags())
        names.push_back(info.name);
    if (const std::vector<Text> near = nearMisses(name, names, 1); !near.empty())
        return std::unexpected(
            Message(Phrase("mistyped-search-flag", "flag:%1 is not known. Did you mean flag:%2?"), name, near.front()));
    return std::unexpected(Message(
        Phrase("unknown-search-flag", "flag:%1 is not one of the CPF_ flags. To look for a specifier, write meta:%1."),
        name));
}

ParsedTerm keyedTerm(Text key, Text value)
{
    const auto* found =
        std::ranges::find_if(kSearchKeys, [key](auto known) { return equalsIgnoringCase(known.first, key); });
    if (found == std::end(kSearchKeys))
        return std::unexpected(Message(Phrase("unknown-search-key", "%1: is not known. Use is:, flag:, type:, in: or "
                                                                    "meta:, or put the text in quotes."),
                                       key));
    if (value.empty())
        return std::unexpected(
            Message(Phrase("empty-search-term", "%1: needs a value directly after the colon."), key));
    switch (found->second) {
    case Kind::State: return stateTerm(value);
    case Kind::Flag: return flagTerm(value);
    case Kind::Metadata: {
        const Text name = takeUntil(value, '=');
        return SearchTerm{.kind = Kind::Metadata, .first = lowered(name), .second = lowered(value)};
    }
    default: return SearchTerm{.kind = found->second, .first = lowered(value)};
    }
}

/// `~` alone, or before a question's word.
ParsedTerm partlyTerm(Text word)
{
    if (word.empty())
        return SearchTerm{.kind = Kind::Partly, .questions = Questions::all()};
    for (const SearchState& state : searchStates()) {
        if (state.question && equalsIgnoringCase(state.name, word))
            return SearchTerm{.kind = Kind::Partly, .questions = *state.question};
    }
    return std::unexpected(Message(
        Phrase("unknown-partly-term", "~%1 is not known. After ~ comes nothing or a question, as in ~animatable."),
        word));
}

std::vector<std::string> pathOf(Text name)
{
    std::vector<std::string> parts;
    for (bool more = name.find_first_of(".[") != Text::npos; more;) {
        more = name.contains('.');
        Text part = takeUntil(name, '.');
        parts.push_back(lowered(takeUntil(part, '[')));
    }
    // A bracket that follows no name is plain text, as in a category.
    return parts.size() == 1 && parts.front().empty() ? std::vector<std::string>() : parts;
}

ParsedTerm termOf(Text token)
{
    if (token.starts_with('~'))
        return partlyTerm(token.substr(1));
    const std::size_t colon = token.find_first_of(":\"");
    if (colon == Text::npos || token[colon] != ':')
        return SearchTerm{.first = lowered(unquoted(token)), .path = pathOf(unquoted(token))};
    const Text head = token.substr(0, colon);
    const std::string tail = unquoted(token.substr(colon + 1));
    if (tail.starts_with(':'))
        return SearchTerm{.kind = Kind::QualifiedName,
                          .first = lowered(head),
                          .second = lowered(tail.substr(1)),
                          .path = pathOf(tail.substr(1))};
    return keyedTerm(head, tail);
}

} // namespace

std::expected<std::vector<SearchTerm>, Message> parseSearchTerms(Text text)
{
    if (text.size() > kLongestQuery)
        return std::unexpected(Message(Phrase("long-search", "A search can be at most %1 bytes long."), kLongestQuery));
    std::vector<SearchTerm> terms;
    while (!text.empty()) {
        Text token = takeToken(text);
        const bool negated = token.starts_with('-');
        token.remove_prefix(negated ? 1 : 0);
        // A lone dash or quote is a term that is still being typed.
        if (token.find_first_not_of('"') == Text::npos)
            continue;
        ParsedTerm term = termOf(token);
        if (!term)
            return std::unexpected(term.error());
        term->negated = negated;
        terms.push_back(std::move(*term));
    }
    return terms;
}

} // namespace propscope
