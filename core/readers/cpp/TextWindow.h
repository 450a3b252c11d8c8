#pragma once

#include "core/readers/cpp/ByteClasses.h"
#include "core/readers/cpp/KeywordHeads.h"

namespace propscope::cpp {

/// What a token's first byte says.
struct alignas(4) TokenStart {
    /// End for a line feed, which makes no token.
    Kind kind = kUndecidedKind;
    /// The second byte of an operator that is more than its two symbols.
    char unlessBefore = 0;
    std::uint8_t brackets = 0;
    std::uint8_t lines = 0;
};

inline constexpr auto kTokenStarts = [] {
    std::array<TokenStart, 128> table{};
    for (char byte = '!'; byte <= '~'; ++byte) {
        if (!isDigit(byte) && !Text("\"'/#\\").contains(byte))
            table[byte].kind = isNameCharacter(byte) ? Kind::Name : static_cast<Kind>(byte);
    }
    for (const char bracket : Text("(){}[]"))
        table[bracket].brackets = 1;
    for (const Text pair : {"::", "->", "==", "<<", ">>", "||"})
        table[pair[0]].unlessBefore = pair[1];
    table['\n'] = {.kind = Kind::End, .lines = 1};
    return table;
}();

/// Where the next token and the next bracket's address go. There must be room for a window's worth of both.
struct TokenCursor {
    Token* token = nullptr;
    Token** bracket = nullptr;
    std::uint32_t line = 0;
};

/// Up to 64 bytes of ASCII that do not end inside a word. Names, short keywords, symbols, brackets and line feeds are
/// taken from it without a branch, since no processor can guess which comes next. The lexer reads the rest.
class TextWindow {
public:
    /// How many bytes must be readable from a window's start.
    static constexpr std::ptrdiff_t kReach = ByteClasses::kWidth + sizeof(WordHead);

    explicit TextWindow(const char* begin) : m_begin(begin)
    {
        const ByteClasses classes = classify(begin);
        const std::uint64_t ascii = (classes.beyondAscii - 1) & ~classes.beyondAscii;
        m_breaks = ~classes.word & ascii;
        const std::uint64_t starts = ~classes.blank & ~(classes.word & (classes.word << 1));
        m_starts = empty() ? 0 : starts & (UINT64_MAX >> std::countl_zero(m_breaks));
    }

    bool empty() const { return m_breaks == 0; }
    const char* end() const { return m_begin + std::bit_width(m_breaks); }

    /// `at` must lie in the window.
    void skipTo(const char* at) { m_starts &= UINT64_MAX << (at - m_begin); }

    /// Returns where a token of another sort begins, or null at the window's end.
    const char* takeOrdinaryTokens(TokenCursor& cursor)
    {
        for (; m_starts != 0; m_starts &= m_starts - 1) {
            const int offset = std::countr_zero(m_starts);
            const char* const at = m_begin + offset;
            const TokenStart& start = kTokenStarts[*at];
            if (start.kind == kUndecidedKind || at[1] == start.unlessBefore)
                return at;
            const std::uint64_t breaks = m_breaks >> offset;
            if (breaks == 0)
                std::unreachable();
            const std::size_t size = static_cast<std::size_t>(std::countr_zero(breaks)) + (breaks & 1);
            const Kind kind = kKeywordHeads.kindOf({at, size}, start.kind);
            if (kind == kUndecidedKind)
                return at;
            *cursor.token = {at, size, kind, cursor.line};
            *cursor.bracket = cursor.token;
            cursor.bracket += start.brackets;
            cursor.token += 1 - start.lines;
            cursor.line += start.lines;
        }
        return nullptr;
    }

private:
    const char* m_begin;
    /// The bytes that are no part of a word, and those at which a token or a line feed is still to be taken.
    std::uint64_t m_breaks;
    std::uint64_t m_starts;
};

} // namespace propscope::cpp
