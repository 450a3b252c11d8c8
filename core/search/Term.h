#pragma once

#include "core/search/States.h"

#include <expected>

namespace propscope {

/// One condition of a Query. The HTML report's search.js reads the same syntax.
struct SearchTerm {
    enum class Kind : std::uint8_t { Word, QualifiedName, State, Partly, Flag, TypeName, Scope, Metadata };

    Kind kind = Kind::Word;
    bool negated = false;
    /// In lower case. `second` follows the `::` of a qualified name or the `=` of metadata.
    std::string first;
    std::string second;
    /// The name cut at its dots, without indices. Empty if it has neither.
    std::vector<std::string> path;
    const SearchState* state = nullptr;
    Questions questions;
    PropertyFlags flag;

    bool holdsFor(const Candidate& candidate) const;
    bool holdsFor(const Type& type) const;
    /// Other terms say nothing about a type or a function.
    bool concernsNames() const { return kind == Kind::Word || kind == Kind::QualifiedName || kind == Kind::Scope; }
    bool names(const Type& type) const;
    bool names(const Type& owner, const FunctionDecl& function) const;
    /// Where `path` leads through the property, the parts that name its members.
    std::optional<std::span<const std::string>> memberPathIn(const Type& object, const Property& property) const;
};

std::expected<std::vector<SearchTerm>, Message> parseSearchTerms(Text text);

} // namespace propscope
