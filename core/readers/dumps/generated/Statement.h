#pragma once

#include "core/model/Diagnostic.h"

#include <optional>
#include <span>

namespace propscope::generated {

enum class TokenKind : std::uint8_t { Word, String, Mark };

struct Token {
    TokenKind kind = TokenKind::Mark;
    /// A string's is what stands between its quotes.
    Text text;
};

enum class Ending : std::uint8_t {
    Semicolon,
    /// The head of a function, a struct or a branch.
    OpenBrace,
    /// `#define UHT_STATICS symbol`; the symbol is the only token.
    ScopeMacro,
};

/// The order of arguments changes between engine versions, so a statement is searched by shape, never by position.
struct Statement {
    std::vector<Token> tokens;
    Ending ending = Ending::Semicolon;
    Line line;

    bool has(Text word) const;
    /// Each of these gives the first match, or nothing.
    Text wordStarting(Text prefix) const;
    /// The next word, whatever marks stand between.
    Text wordAfter(Text word) const;
    /// The last word before a word or mark.
    Text wordBefore(Text token) const;
    /// A hexadecimal literal, at or after the token `from` if one is named.
    std::optional<std::uint64_t> hexNumber(Text from = {}) const;

    std::vector<Text> wordsStarting(Text prefix) const;
    /// The string literals, with escapes resolved and adjacent ones joined.
    std::vector<std::string> strings() const;
};

/// Splits C++ into statements. An initialiser list belongs to its statement; other braces only end one.
class StatementReader {
public:
    explicit StatementReader(Text text) : m_rest(text) {}

    /// False at the end of the text. A last statement without its semicolon is not given.
    bool read(Statement& statement);

private:
    Text take(std::size_t length);
    Text takeLine();
    void skipSpaceAndComments();
    Token takeToken();

    Text m_rest;
    Line m_line{1};
};

} // namespace propscope::generated
