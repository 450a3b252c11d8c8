#include "core/rules/exposure/EditConditions.h"

namespace propscope {

std::vector<Text> memberNamesInCondition(Text condition)
{
    std::vector<Text> names;
    for (std::size_t at = 0; at < condition.size();) {
        const Text rest = condition.substr(at);
        const Text word(rest.begin(), std::ranges::find_if_not(rest, isNameCharacter));
        const Text before = trimmed(condition.substr(0, at));
        const Text after = trimmed(rest.substr(word.size()));
        at += std::max<std::size_t>(word.size(), 1);
        const auto isWord = [word](Text literal) { return equalsIgnoringCase(word, literal); };
        if (word.empty() || isDigit(word.front()) || isWord("true") || isWord("false") || isWord("nullptr") ||
            before.ends_with("::") || before.ends_with('.') || after.starts_with("::") || after.starts_with('('))
            continue;
        if (std::ranges::find(names, word) == names.end())
            names.push_back(word);
    }
    return names;
}

} // namespace propscope
