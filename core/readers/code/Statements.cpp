#include "core/readers/code/Statements.h"

namespace propscope::code {

bool Reachability::isCertain(const Token* at)
{
    if (m_branchEnd && at > m_branchEnd)
        m_branchEnd = nullptr;
    if (!m_branchEnd && at->isName() && isOneOf(at->text(), {"if", "else", "for", "while", "switch", "do"})) {
        m_branchEnd = at;
        while (!m_branchEnd->is('{') && !m_branchEnd->is(';') && !cpp::isBoundary(m_branchEnd))
            m_branchEnd = m_branchEnd->next();
        if (m_branchEnd->is('{'))
            m_branchEnd = m_branchEnd->partner();
    }
    m_mayHaveReturned |= m_branchEnd && at->is("return");
    return !m_branchEnd && !m_mayHaveReturned;
}

bool declaresLocal(const Token* name)
{
    const Token& previous = name[-1];
    return previous.is('*') || previous.is('&') || previous.is('>') ||
           (previous.isWord() && !previous.is("else") && !previous.is("return"));
}

bool isOneOf(Text name, std::initializer_list<Text> names)
{
    return std::ranges::find(names, name) != names.end();
}

const Token* endOfStatement(const Token* at)
{
    while (!at->is(';') && !at->is(')') && !cpp::isBoundary(at))
        at = at->next();
    return at;
}

} // namespace propscope::code
