#pragma once

#include "core/readers/ReadContext.h"
#include "core/readers/cpp/TokenBuffer.h"

#include <array>

namespace propscope::cpp {

/// Pairs brackets as their tokens arrive, so that a parser skips any group in one step. Each method acts on the
/// newest token.
class Brackets {
public:
    explicit Brackets(TokenBuffer& tokens) : m_tokens(tokens) {}

    /// False if the nesting is too deep.
    [[nodiscard]] bool open()
    {
        if (m_size == m_open.size())
            return false;
        m_open[m_size++] = static_cast<std::uint32_t>(m_tokens.size() - 1);
        m_braces += m_tokens.back().is('{') ? 1 : 0;
        ++m_depth;
        return true;
    }

    void close(char opening)
    {
        if (m_size > m_floor && innermost().is(opening)) {
            finishInnermost();
            m_braces -= opening == '{' ? 1 : 0;
            --m_depth;
        } else {
            closeOutOfTurn(opening);
        }
    }

    /// No group runs past a reflection macro, which confines the damage of a bracket that is never closed.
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
    void finishInnermost()
    {
        innermost().setPartnerDistance(m_tokens.size() - 1 - m_open[m_size - 1]);
        --m_size;
    }
    void closeOutOfTurn(char opening);

    TokenBuffer& m_tokens;
    std::array<std::uint32_t, kDeepestNesting> m_open;
    std::size_t m_size = 0;
    std::size_t m_floor = 0;
    int m_depth = 0;
    int m_braces = 0;
    bool m_isolated = false;
};

} // namespace propscope::cpp
