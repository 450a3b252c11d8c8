#include "core/readers/dumps/generated/Statement.h"

#include "core/base/QtText.h"

#include <charconv>

namespace propscope::generated {
namespace {

/// Appends the character of a \x or \u escape whose digits begin `rest`.
void appendCodedCharacter(std::string& text, Text& rest, char letter)
{
    const Text digits = rest.substr(0, letter == 'U' ? 8 : 4);
    std::uint32_t code = 0;
    const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
    rest.remove_prefix(static_cast<std::size_t>(end - digits.data()));
    if (letter == 'x' && code <= 0xff) {
        text += static_cast<char>(code);
    } else {
        const char32_t character = code;
        text += QString::fromUcs4(&character, 1).toStdString();
    }
}

void appendUnescaped(std::string& text, Text literal)
{
    while (!literal.empty()) {
        text += takeUntil(literal, '\\');
        if (literal.empty())
            return;
        const char letter = literal.front();
        literal.remove_prefix(1);
        switch (letter) {
        case 'n': text += '\n'; break;
        case 't': text += '\t'; break;
        case 'r': break;
        case 'x':
        case 'u':
        case 'U': appendCodedCharacter(text, literal, letter); break;
        default: text += letter;
        }
    }
}

/// The symbol of a `#define UHT_STATICS symbol` line, or nothing.
Text definedScope(Text directive)
{
    const std::vector<Text> words = listItems(directive.substr(1));
    return words.size() >= 3 && words[0] == "define" && words[1] == "UHT_STATICS" ? words[2] : Text();
}

} // namespace

bool Statement::has(Text word) const
{
    return std::ranges::any_of(
        tokens, [word](const Token& token) { return token.kind != TokenKind::String && token.text == word; });
}

Text Statement::wordStarting(Text prefix) const
{
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Word && token.text.starts_with(prefix))
            return token.text;
    }
    return {};
}

Text Statement::wordAfter(Text word) const
{
    bool passed = false;
    for (const Token& token : tokens) {
        if (token.kind != TokenKind::Word)
            continue;
        if (passed)
            return token.text;
        passed = token.text == word;
    }
    return {};
}

Text Statement::wordBefore(Text token) const
{
    Text last;
    for (const Token& each : tokens) {
        if (each.kind != TokenKind::String && each.text == token)
            return last;
        if (each.kind == TokenKind::Word)
            last = each.text;
    }
    return {};
}

std::optional<std::uint64_t> Statement::hexNumber(Text from) const
{
    bool passed = from.empty();
    for (const Token& token : tokens) {
        if (token.kind != TokenKind::Word)
            continue;
        passed = passed || token.text == from;
        if (!passed || !token.text.starts_with("0x"))
            continue;
        const char* end = token.text.data() + token.text.find_last_not_of("uUlL") + 1;
        std::uint64_t number = 0;
        const auto [stop, error] = std::from_chars(token.text.data() + 2, end, number, 16);
        return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<Text> Statement::wordsStarting(Text prefix) const
{
    std::vector<Text> words;
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Word && token.text.starts_with(prefix))
            words.push_back(token.text);
    }
    return words;
}

std::vector<std::string> Statement::strings() const
{
    std::vector<std::string> found;
    bool adjacent = false;
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::String)
            appendUnescaped(adjacent ? found.back() : found.emplace_back(), token.text);
        // TEXT("a") TEXT("b") is one string too.
        adjacent = token.kind == TokenKind::String || (adjacent && token.text != ",");
    }
    // Escapes can spell any bytes, and the pool holds only UTF-8.
    for (std::string& text : found) {
        if (std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }))
            text = toQString(text).toStdString();
    }
    return found;
}

bool StatementReader::read(Statement& statement)
{
    std::vector<Token>& tokens = statement.tokens;
    tokens.clear();
    bool assigns = false;
    for (skipSpaceAndComments(); !m_rest.empty(); skipSpaceAndComments()) {
        if (tokens.empty())
            statement.line = m_line;
        if (m_rest.front() == '#') {
            const Text scope = definedScope(takeLine());
            if (scope.empty())
                continue;
            tokens = {{TokenKind::Word, scope}};
            statement.ending = Ending::ScopeMacro;
            return true;
        }
        const Token token = takeToken();
        const char mark = token.kind == TokenKind::Mark ? token.text.front() : '\0';
        if (mark == '{' && !tokens.empty() && tokens.back().text == "=")
            assigns = true;
        if (mark == ';' || (mark == '{' && !assigns)) {
            statement.ending = mark == ';' ? Ending::Semicolon : Ending::OpenBrace;
            return true;
        }
        if (mark == '}' && !assigns)
            tokens.clear();
        else
            tokens.push_back(token);
    }
    return false;
}

Text StatementReader::take(std::size_t length)
{
    const Text taken = m_rest.substr(0, length);
    m_rest.remove_prefix(taken.size());
    return taken;
}

Text StatementReader::takeLine()
{
    return take(m_rest.find('\n'));
}

void StatementReader::skipSpaceAndComments()
{
    while (!m_rest.empty()) {
        if (isSpace(m_rest.front())) {
            m_line.number += m_rest.front() == '\n' ? 1 : 0;
            m_rest.remove_prefix(1);
        } else if (m_rest.front() == '/' && m_rest.starts_with("//")) {
            takeLine();
        } else if (m_rest.front() == '/' && m_rest.starts_with("/*")) {
            const Text comment = take(std::min(m_rest.find("*/", 2), m_rest.size()) + 2);
            m_line.number += static_cast<std::uint32_t>(std::ranges::count(comment, '\n'));
        } else {
            return;
        }
    }
}

Token StatementReader::takeToken()
{
    const char* const text = m_rest.data();
    const std::size_t size = m_rest.size();
    std::size_t end = 1;
    if (isNameCharacter(text[0])) {
        while (end < size && isNameCharacter(text[end]))
            ++end;
        return {TokenKind::Word, take(end)};
    }
    if (text[0] != '"')
        return {TokenKind::Mark, take(1)};

    while (end < size && text[end] != '"' && text[end] != '\n')
        end += text[end] == '\\' && end + 1 < size && text[end + 1] != '\n' ? 2 : 1;
    const Text literal = take(end).substr(1);
    if (m_rest.starts_with('"'))
        take(1);
    return {TokenKind::String, literal};
}

} // namespace propscope::generated
