#pragma once

#include "core/search/States.h"

#include <expected>

namespace propscope {

/// One condition of a Query. The HTML report's search.js reads the same syntax.
struct SearchTerm {
    enum class Kind : std::uint8_t { Word, QualifiedName, State, Flag, TypeName, Scope, Metadata };

    Kind kind = Kind::Word;
    bool negated = false;
    /// In lower case. `second` follows the `::` of a qualified name or the `=` of metadata.
    std::string first;
    std::string second;
    const SearchState* state = nullptr;
    PropertyFlags flag;

    bool holdsFor(const Candidate& candidate) const;
};

std::expected<std::vector<SearchTerm>, Message> parseSearchTerms(Text text);

} // namespace propscope
