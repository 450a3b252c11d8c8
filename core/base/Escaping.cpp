#include "core/base/Escaping.h"

#include "core/base/Utf8.h"

#include <cstdint>

namespace propscope {
namespace {

bool isInvisibleCommand(char32_t code)
{
    const bool reordersText = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < ' ' || (code >= 0x7f && code < 0xa0) || reordersText;
}

enum class Lines : std::uint8_t { Joined, Kept };

std::string printable(Text text, Lines lines)
{
    if (isPrintableAscii(text))
        return std::string(text);
    std::string result;
    while (true) {
        const auto other = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; });
        result += Text(text.begin(), other);
        text = {other, text.end()};
        if (text.empty())
            return result;
        const auto [code, bytes] = takeCharacter(text);
        if (!isInvisibleCommand(code)) {
            result += bytes;
        } else if (code == '\n' || code == '\t') {
            result += lines == Lines::Kept ? bytes.front() : ' ';
        } else if (code != '\r') {
            result += "\\u";
            for (int shift = 12; shift >= 0; shift -= 4)
                result += "0123456789abcdef"[code >> shift & 0xf];
        }
    }
}

/// GitHub makes links of bare addresses, and notifies whoever is named after an at sign, even an escaped one.
bool startsLinkOrMention(Text before, Text rest)
{
    const bool afterWww = before.size() >= 3 && equalsIgnoringCase(before.substr(before.size() - 3), "www");
    return rest.starts_with('@') || rest.starts_with("://") || (rest.starts_with('.') && afterWww);
}

} // namespace

std::string forTerminal(Text text)
{
    return printable(text, Lines::Joined);
}

std::string forTerminalBlock(Text text)
{
    return printable(text, Lines::Kept);
}

std::string forMarkdown(Text text)
{
    constexpr Text punctuation = "\\`*_[]|~#$";
    constexpr Text wordJoiner = "&#8288;";
    const std::string storage = printable(text, Lines::Joined);
    const Text line = storage;
    std::string result;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (c == '<' || c == '>' || c == '&')
            result += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
        else if (punctuation.contains(c) || (i == 0 && (c == '-' || c == '+')))
            result.append(1, '\\').append(1, c);
        else
            result += c;
        if (startsLinkOrMention(line.substr(0, i), line.substr(i)))
            result += wordJoiner;
    }
    return result;
}

std::string forHtml(Text text)
{
    std::string result;
    for (const char c : printable(text, Lines::Kept)) {
        switch (c) {
        case '<': result += "&lt;"; break;
        case '>': result += "&gt;"; break;
        case '&': result += "&amp;"; break;
        case '"': result += "&quot;"; break;
        case '\'': result += "&#39;"; break;
        default: result += c;
        }
    }
    return result;
}

std::string forCsv(Text text)
{
    // Japanese Excel takes the full-width signs for formulas too.
    static constexpr Text formulaStarts[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    std::string cell = printable(text, Lines::Joined);
    if (std::ranges::any_of(formulaStarts, [&cell](Text start) { return trimmed(cell).starts_with(start); }))
        cell.insert(0, 1, '\'');
    if (cell.find_first_of("\",;") == std::string::npos)
        return cell;
    std::string quoted = "\"";
    for (const char c : cell)
        quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

} // namespace propscope
