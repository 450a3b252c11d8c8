#include "core/edits/CodePlaces.h"

#include "core/edits/Lines.h"
#include "core/readers/cpp/Lexer.h"
#include "core/readers/cpp/Syntax.h"

namespace propscope {

using cpp::Kind;
using cpp::Token;

class CodePlaces::Tokens {
public:
    Tokens(Text text, cpp::Reading reading, EngineVersion version)
    {
        cpp::tokenise(text, reading, version, m_list);
        if (m_list.refusal)
            return;
        m_all = {m_list.first(), m_list.first()};
        while (!m_all.last->is(Kind::End))
            ++m_all.last;
    }

    std::size_t offsetOf(const Token* token) const
    {
        return static_cast<std::size_t>(token->begin() - m_list.text.data());
    }

    /// Those from the line on. None in a file that is past the lexer's limits.
    cpp::Range from(Line line) const
    {
        return {std::ranges::lower_bound(m_all.first, m_all.last, line, {}, &Token::line), m_all.last};
    }

    /// `label` and `lines` as the last of the body between the braces, indented as its first statement is.
    Replacement endOfBody(const Token* open, const Token* close, Text label, Text lines) const
    {
        const Text text = m_list.text;
        const std::size_t end = offsetOf(close);
        const Text outer = indentAt(text, startsLine(text, end) ? end : offsetOf(open));
        const Token* first = std::ranges::find_if(open + 1, close, [&](const Token& token) {
            return startsLine(text, offsetOf(&token)) && !token.isAccess();
        });
        const std::string indent = first == close ? concat(outer, "\t") : std::string(indentAt(text, offsetOf(first)));
        const std::string added = indentedLines(label, outer) + indentedLines(lines, indent);
        if (startsLine(text, end))
            return {Span::at(lineStart(text, end)), added};
        return {Span::between(beforeBlanks(text, end), end), concat("\n", added, outer)};
    }

private:
    cpp::TokenList m_list;
    cpp::Range m_all;
};

namespace {

/// The lexer leaves the braces of a reflected type unpaired.
const Token* nextInType(const Token* at)
{
    return at->opens() && at->isClosed() ? at->next() : at + 1;
}

bool endsPreviousMember(const Token* at)
{
    const bool isBareMacro = cpp::looksLikeMacro(*at) && at->text().starts_with("PRAGMA_");
    return at->is(';') || at->is('{') || at->is('}') || at->is(')') || at->is(':') || at->is(Kind::End) || isBareMacro;
}

} // namespace

const CodePlaces::Tokens& CodePlaces::inAllBranches()
{
    if (!m_inAllBranches)
        m_inAllBranches = std::make_shared<const Tokens>(m_text, cpp::Reading::AllBranches, m_version);
    return *m_inAllBranches;
}

const CodePlaces::Tokens& CodePlaces::asHeaderTool()
{
    if (!m_asHeaderTool)
        m_asHeaderTool = std::make_shared<const Tokens>(m_text, cpp::Reading::AsHeaderTool, m_version);
    return *m_asHeaderTool;
}

std::optional<Replacement> CodePlaces::atEndOfFunction(const TextEdit& edit)
{
    const Tokens& tokens = inAllBranches();
    const Text name = Text(edit.name).substr(edit.name.rfind(':') + 1);
    for (const Token& token : tokens.from(edit.line)) {
        if (token.line() != edit.line)
            break;
        const Token* parameters = &token + 1;
        if (!token.is(name) || !parameters->is('(') || !parameters->isClosed())
            continue;
        if (const Token* body = cpp::readFunctionTail(parameters->next()).body; body && body->isClosed())
            return tokens.endOfBody(body, body->partner(), {}, edit.lines);
    }
    return std::nullopt;
}

std::optional<Replacement> CodePlaces::atEndOfType(const TextEdit& edit)
{
    const Tokens& tokens = asHeaderTool();
    // The edit has the line of the name, and macros or comments may stand between that and `class`.
    constexpr std::uint32_t longestHead = 32;
    for (const Token& keyword : tokens.from({edit.line.number - std::min(edit.line.number, longestHead)})) {
        const cpp::TypeHead head = keyword.isClassKey() ? cpp::readTypeHead(&keyword) : cpp::TypeHead();
        if (!head.name || head.name->line() != edit.line || !head.name->is(edit.name) || !head.end->is('{'))
            continue;
        bool isPublic = keyword.is(Kind::Struct);
        int depth = 1;
        for (const Token* at = head.end + 1; !at->is(Kind::End); at = nextInType(at)) {
            depth += at->is('}') ? -1 : at->is('{') && !at->isClosed() ? 1 : 0;
            if (depth == 0)
                return tokens.endOfBody(head.end, at, isPublic ? "\n" : "\npublic:", edit.lines);
            if (depth == 1 && cpp::isAccessLabel(at))
                isPublic = at->is(Kind::Public);
        }
    }
    return std::nullopt;
}

std::optional<Replacement> CodePlaces::beforeMethod(const TextEdit& edit)
{
    const Tokens& tokens = asHeaderTool();
    const auto [calls, isNew] = m_callsFrom.try_emplace(edit.line);
    const cpp::Range range = isNew ? tokens.from(edit.line) : cpp::Range();
    for (const Token* at = range.first; at < range.last && (!at->is('}') || at->line() == edit.line);
         at = nextInType(at)) {
        if (at[1].is('('))
            calls->second[at->text()].push_back(at);
    }
    const auto named = calls->second.find(edit.name);
    if (named == calls->second.end())
        return std::nullopt;
    for (const Token* at : named->second) {
        const Token* first = at;
        while (!endsPreviousMember(first - 1))
            --first;
        const auto isNoMethod = [](const Token& token) { return token.is('=') || token.is(Kind::Template); };
        if (first != at && std::none_of(first, at, isNoMethod))
            return Replacement{Span::at(tokens.offsetOf(first)), edit.lines + gapAt(m_text, tokens.offsetOf(first))};
    }
    return std::nullopt;
}

std::size_t CodePlaces::firstToken()
{
    const Tokens& tokens = inAllBranches();
    const cpp::Range all = tokens.from({});
    return all.empty() ? m_text.size() : tokens.offsetOf(all.first);
}

} // namespace propscope
