#pragma once

#include "core/readers/ReadContext.h"
#include "core/readers/cpp/TokenBuffer.h"

#include <array>
#include <span>

namespace propscope::cpp {

/// Pairs brackets, so that a parser skips any group in one step. They must arrive in order.
class Brackets {
public:
    explicit Brackets(TokenBuffer& tokens) : m_tokens(tokens) {}

    /// Returns the bracket at which the nesting gets too deep, if there is one.
    [[nodiscard]] const Token* pair(std::span<Token* const> brackets);

    /// At the newest token. No group runs past a reflection macro, which confines the damage of a bracket that is
    /// never closed.
    void giveUpAll();

    /// Between these two calls, brackets pair only with each other and the rest are ignored. That suits an `#else`
    /// branch which repeats what the first branch opened or closed.
    void beginIsolation();
    void endIsolation();
    bool isolated() const { return m_isolated; }

    /// Opened less closed.
    int depth() const { return m_depth; }
    int braceDepth() const { return m_braces; }

private:
    Token& innermost() { return m_tokens[m_open[m_size - 1]]; }
    void finishInnermost(const Token& partner);
    void close(Token& bracket);
    void closeOutOfTurn(Token& bracket);

    TokenBuffer& m_tokens;
    std::array<std::uint32_t, kDeepestNesting> m_open;
    std::size_t m_size = 0;
    std::size_t m_floor = 0;
    int m_depth = 0;
    int m_braces = 0;
    bool m_isolated = false;
};

} // namespace propscope::cpp
