#include "core/readers/dumps/textdump/FlagList.h"

#include <charconv>

namespace propscope {
namespace {

/// A sign or a separator stays with its number, so that -5 and 65,541 are refused rather than misread.
bool continuesWord(Text text, std::size_t at)
{
    const bool beforeDigit = at + 1 < text.size() && isDigit(text[at + 1]);
    const bool separates = at > 0 && isDigit(text[at - 1]) && (text[at] == '.' || text[at] == ',');
    return isNameCharacter(text[at]) || text[at] == '\'' || (beforeDigit && (separates || text[at] == '-'));
}

std::vector<Text> wordsOf(Text text)
{
    std::vector<Text> words;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = start;
        while (end < text.size() && continuesWord(text, end))
            ++end;
        if (end > start)
            words.push_back(text.substr(start, end - start));
    }
    return words;
}

/// Leaves out what surrounds the flags in a line copied whole from a dump.
Text flagPartOf(Text text)
{
    constexpr Text cast = "(EPropertyFlags)";
    if (const std::size_t at = text.find(cast); at != Text::npos) {
        text.remove_prefix(at + cast.size());
        return takeUntil(text, ',');
    }
    for (const Text label : {"PropertyFlags:", "PropertyFlags="}) {
        const std::size_t at = text.find(label);
        if (at != Text::npos && !text.substr(0, at).ends_with('E')) {
            text = trimmed(text.substr(at + label.size()));
            const bool isNumber = !text.empty() && isDigit(text.front());
            return takeUntil(text, isNumber ? ',' : '\n');
        }
    }
    // Dumper-7 puts a member's offset and size before the list.
    return text.contains("// 0x") && text.contains('(') ? text.substr(text.rfind('(')) : text;
}

std::optional<PropertyFlags> flagNumber(Text word)
{
    std::string digits = lowered(word);
    std::erase(digits, '\'');
    while (digits.ends_with('u') || digits.ends_with('l'))
        digits.pop_back();
    const bool prefixed = digits.starts_with("0x");
    // Debuggers show sixteen hex digits with no prefix; a decimal number has no leading zero.
    const bool isHex = prefixed || (digits.size() == 16 && digits.starts_with('0'));
    const char* end = digits.data() + digits.size();
    std::uint64_t bits = 0;
    const auto [stop, error] = std::from_chars(digits.data() + (prefixed ? 2 : 0), end, bits, isHex ? 16 : 10);
    return error == std::errc() && stop == end ? std::optional(PropertyFlags::fromBits(bits)) : std::nullopt;
}

std::optional<PropertyFlags> flagsOfWord(Text word)
{
    if (isDigit(word.front()))
        return flagNumber(word);
    if (equalsIgnoringCase(word, "None") || equalsIgnoringCase(word, "CPF_None"))
        return PropertyFlags();
    if (const auto flag = flagNamed(word))
        return *flag;
    return std::nullopt;
}

} // namespace

std::expected<FlagList, Message> parseFlagList(Text text)
{
    FlagList list;
    bool found = false;
    for (const Text word : wordsOf(flagPartOf(text))) {
        if (const auto flags = flagsOfWord(word)) {
            list.flags |= *flags;
            found = true;
        } else if (word != "EPropertyFlags" && word != "PropertyFlags") {
            list.unknownWords.emplace_back(word);
        }
    }
    if (found)
        return list;
    if (list.unknownWords.empty())
        return std::unexpected(Phrase("no-flags", "Give flag names, such as CPF_Edit | CPF_Interp, or a number."));

    const Text word = list.unknownWords.front();
    if (isDigit(word.front()) || word.starts_with('-'))
        return std::unexpected(
            Message(Phrase("bad-flag-number", "%1 is not a 64-bit number in plain decimal or with 0x."), word));
    return std::unexpected(Message(Phrase("unknown-flag", "%1 is not the name of a property flag."), word));
}

} // namespace propscope
