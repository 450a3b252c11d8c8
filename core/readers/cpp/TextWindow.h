#pragma once

#include "core/readers/cpp/ByteClasses.h"
#include "core/readers/cpp/KeywordHeads.h"

namespace propscope::cpp {

/// Where the next token and the next bracket's address go. There must be room for a window's worth of both.
struct TokenCursor {
    Token* token = nullptr;
    Token** bracket = nullptr;
    std::uint32_t line = 0;
};

/// Up to 64 bytes of ASCII that do not end inside a word. Names, short keywords, symbols and brackets are
/// taken from it without a branch, since no processor can guess which comes next. The lexer reads the rest.
class TextWindow {
public:
    /// How many bytes must be readable from a window's start.
    static constexpr std::ptrdiff_t kReach = ByteClasses::kWidth + sizeof(WordHead);

    explicit TextWindow(const char* begin) : m_begin(begin)
    {
        const ByteClasses classes = classify(begin);
        const std::uint64_t ascii = (classes.beyondAscii - 1) & ~classes.beyondAscii;
        const std::uint64_t breaks = ~classes.word & ascii;
        m_end = begin + std::bit_width(breaks);
        const std::uint64_t inside = breaks == 0 ? 0 : UINT64_MAX >> std::countl_zero(breaks);
        const std::uint64_t filled = ~classes.blank & inside;
        m_firstBytes = filled & ~(classes.word & (classes.word << 1));
        m_lastBytes = filled & ~(classes.word & (classes.word >> 1));
        m_lineFeeds = classes.lineFeeds & inside;
    }

    bool empty() const { return m_end == m_begin; }
    const char* end() const { return m_end; }

    /// `at` must lie in the window, and not inside a word.
    void skipTo(const char* at)
    {
        const std::uint64_t rest = UINT64_MAX << (at - m_begin);
        m_firstBytes &= rest;
        m_lastBytes &= rest;
        m_lineFeeds &= rest;
    }

    /// Returns where a token of another sort begins, or null at the window's end. The cursor's line is then that
    /// place's.
    const char* takeOrdinaryTokens(TokenCursor& cursor) const;

private:
    const char* m_begin;
    const char* m_end;
    /// Of the tokens and line feeds that are still to be taken.
    std::uint64_t m_firstBytes;
    std::uint64_t m_lastBytes;
    std::uint64_t m_lineFeeds;
};

} // namespace propscope::cpp
