#include "core/base/Text.h"

#include <numeric>

namespace propscope {
namespace {

std::size_t editDistance(Text a, Text b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowered(Text text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), asciiLower);
    return result;
}

std::vector<Text> listItems(Text list)
{
    std::vector<Text> items;
    while (!list.empty()) {
        const std::size_t end = std::min(list.find_first_of(", \t\r\n\""), list.size());
        if (end > 0)
            items.push_back(list.substr(0, end));
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return items;
}

std::vector<Text> nearMisses(Text wanted, const std::vector<Text>& candidates, std::size_t limit)
{
    const std::string needle = lowered(wanted);
    const std::size_t tolerance = std::clamp<std::size_t>(needle.size() / 3, 2, 4);
    std::vector<std::pair<std::size_t, Text>> ranked;
    for (const Text candidate : candidates) {
        const std::string name = lowered(candidate);
        const std::size_t lengthGap = std::max(name.size(), needle.size()) - std::min(name.size(), needle.size());
        const std::size_t distance = lengthGap > tolerance ? lengthGap : editDistance(needle, name);
        if (distance <= tolerance || (needle.size() >= 4 && name.contains(needle)))
            ranked.emplace_back(distance, candidate);
    }
    std::ranges::sort(ranked);
    ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
    std::vector<Text> nearest;
    for (std::size_t i = 0; i < std::min(limit, ranked.size()); ++i)
        nearest.push_back(ranked[i].second);
    return nearest;
}

} // namespace propscope
