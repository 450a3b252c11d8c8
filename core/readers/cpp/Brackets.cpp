#include "core/readers/cpp/Brackets.h"

namespace propscope::cpp {

const Token* Brackets::pair(std::span<Token* const> brackets)
{
    for (Token* const bracket : brackets) {
        if (!bracket->opens()) {
            close(*bracket);
        } else if (m_size == m_open.size()) {
            return bracket;
        } else {
            m_open[m_size++] = static_cast<std::uint32_t>(bracket - m_tokens.data());
            m_braces += bracket->is('{') ? 1 : 0;
            ++m_depth;
        }
    }
    return nullptr;
}

void Brackets::giveUpAll()
{
    while (m_size > 0)
        finishInnermost(m_tokens.back());
    m_floor = 0;
    m_isolated = false;
}

void Brackets::beginIsolation()
{
    m_floor = m_size;
    m_isolated = true;
}

void Brackets::endIsolation()
{
    for (; m_isolated && m_size > m_floor; --m_size, --m_depth) {
        m_braces -= innermost().is('{') ? 1 : 0;
        innermost().ignore();
    }
    m_floor = 0;
    m_isolated = false;
}

inline void Brackets::finishInnermost(const Token& partner)
{
    Token& opening = innermost();
    opening.setPartnerDistance(static_cast<std::size_t>(&partner - &opening));
    --m_size;
}

inline void Brackets::close(Token& bracket)
{
    if (m_size > m_floor && bracket.is(innermost().closingKind())) {
        finishInnermost(bracket);
        m_braces -= bracket.is('}') ? 1 : 0;
        --m_depth;
    } else {
        closeOutOfTurn(bracket);
    }
}

void Brackets::closeOutOfTurn(Token& bracket)
{
    // A brace outranks the other brackets: it ends those that are still open, and they never end it.
    if (bracket.is('}')) {
        while (m_size > m_floor && !innermost().is('{'))
            finishInnermost(bracket);
    }
    if (m_isolated && m_size == m_floor) {
        bracket.ignore();
        return;
    }
    --m_depth;
    if (!bracket.is('}'))
        return;
    --m_braces;
    if (m_size > m_floor)
        finishInnermost(bracket);
}

} // namespace propscope::cpp
