#include "core/readers/cpp/TextWindow.h"

#include <QtGlobal>

namespace propscope::cpp {
namespace {

/// What a token's first byte says.
struct alignas(4) TokenStart {
    Kind kind = kUndecidedKind;
    /// The second byte of an operator that is more than its two symbols.
    char unlessBefore = 0;
    std::uint8_t brackets = 0;
};

constexpr auto kTokenStarts = [] {
    std::array<TokenStart, 128> table{};
    for (char byte = '!'; byte <= '~'; ++byte) {
        if (!isDigit(byte) && !Text("\"'/#\\").contains(byte))
            table[byte].kind = isNameCharacter(byte) ? Kind::Name : static_cast<Kind>(byte);
    }
    for (const char bracket : Text("(){}[]"))
        table[bracket].brackets = 1;
    for (const Text pair : {"::", "->", "==", "<<", ">>", "||"})
        table[pair[0]].unlessBefore = pair[1];
    return table;
}();

/// Together, so that one register reaches both.
struct Tables {
    std::array<TokenStart, kTokenStarts.size()> starts;
    KeywordHeads keywords;
};
constexpr Tables kTables{kTokenStarts, KeywordHeads()};

std::size_t lowestBitOf(std::uint64_t bits)
{
    if (bits == 0)
        std::unreachable();
    return static_cast<std::size_t>(std::countr_zero(bits));
}

} // namespace

// Inside the lexer's own loop, this one would run out of registers.
Q_NEVER_INLINE const char* TextWindow::takeOrdinaryTokens(TokenCursor& cursor) const
{
    const TextWindow window = *this;
    auto [token, bracket, line] = cursor;
    std::uint64_t firstBytes = m_firstBytes;
    // The bits that the subtraction leaves above the next token are those of tokens, and so of no line feed.
    const auto lineOfNext = [&] {
        return line + static_cast<std::uint32_t>(std::popcount(window.m_lineFeeds & (firstBytes - 1)));
    };
    for (std::uint64_t lastBytes = m_lastBytes; firstBytes != 0;
         firstBytes &= firstBytes - 1, lastBytes &= lastBytes - 1) {
        const std::size_t first = lowestBitOf(firstBytes);
        const Text text(window.m_begin + first, lowestBitOf(lastBytes) + 1 - first);
        const TokenStart& start = kTables.starts[static_cast<unsigned char>(text.front())];
        if (text.data()[1] == start.unlessBefore)
            break;
        const Kind kind = kTables.keywords.kindOf(text, start.kind);
        if (kind == kUndecidedKind)
            break;
        *token = Token::ofShort(text, kind, lineOfNext());
        *bracket = token++;
        bracket += start.brackets;
    }
    cursor = {token, bracket, lineOfNext()};
    return firstBytes == 0 ? nullptr : window.m_begin + lowestBitOf(firstBytes);
}

} // namespace propscope::cpp
