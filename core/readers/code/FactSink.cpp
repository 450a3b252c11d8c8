#include "core/readers/code/FactSink.h"

namespace propscope::code {

CodeFact& FactSink::place(CodeFact& fact, const Token& at)
{
    fact.scope = keep(m_scope);
    fact.function = keep(m_function);
    fact.line = at.line();
    fact.editorOnly = isEditorOnly(at);
    return fact;
}

Text FactSink::shortText(Range range)
{
    constexpr std::ptrdiff_t mostTokens = 48;
    constexpr std::size_t longest = 160;
    const Text text = range.size() > mostTokens ? Text() : cpp::flattened(range, m_storage);
    return text.size() > longest ? Text() : text;
}

Text FactSink::lineText(const Token& token) const
{
    constexpr std::ptrdiff_t reach = 200;
    const Text text = m_list.text;
    const auto isInsideCharacter = [](const char* at) { return (*at & 0xC0) == 0x80; };
    const char* begin = token.begin();
    while (begin != text.data() && begin[-1] != '\n' && (token.begin() - begin < reach || isInsideCharacter(begin)))
        --begin;
    const char* end = token.end();
    while (end != text.data() + text.size() && *end != '\n' && (end - token.end() < reach || isInsideCharacter(end)))
        ++end;
    return trimmed({begin, end});
}

Text FactSink::keep(SharedName& name)
{
    if (name.source.empty())
        return {};
    if (name.kept != name.source)
        name.kept = m_contents.pool.keep(name.source);
    return name.kept;
}

bool isHarmlessMacro(Text name)
{
    static constexpr Text prefixes[] = {"UE_LOG", "UE_CLOG",     "UE_VLOG", "TRACE_",
                                        "SCOPE",  "QUICK_SCOPE", "LLM_",    "PRAGMA_"};
    static constexpr Text names[] = {"TEXT",       "LOCTEXT",      "NSLOCTEXT",    "GET_MEMBER_NAME_CHECKED",
                                     "check",      "checkf",       "verify",       "ensure",
                                     "ensureMsgf", "ensureAlways", "checkNoEntry", "checkSlow"};
    return std::ranges::find(names, name) != std::end(names) ||
           std::ranges::any_of(prefixes, [&](Text prefix) { return name.starts_with(prefix); });
}

} // namespace propscope::code
