#include "core/readers/cpp/Brackets.h"

namespace propscope::cpp {

void Brackets::giveUpAll()
{
    while (m_size > 0)
        finishInnermost();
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

void Brackets::closeOutOfTurn(char opening)
{
    // A brace outranks the other brackets: it ends those that are still open, and they never end it.
    if (opening == '{') {
        while (m_size > m_floor && !innermost().is('{'))
            finishInnermost();
    }
    if (m_isolated && m_size == m_floor) {
        m_tokens.back().ignore();
        return;
    }
    --m_depth;
    if (opening != '{')
        return;
    --m_braces;
    if (m_size > m_floor)
        finishInnermost();
}

} // namespace propscope::cpp
