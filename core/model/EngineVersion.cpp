#include "core/model/EngineVersion.h"

#include <charconv>

namespace propscope {
namespace {

std::optional<int> versionPart(Text text)
{
    int number = 0;
    if (text.empty() || text.size() > 2 || !std::ranges::all_of(text, isDigit))
        return std::nullopt;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

} // namespace

std::optional<EngineVersion> EngineVersion::parse(Text text)
{
    text = trimmed(text);
    const auto first = versionPart(takeUntil(text, '.'));
    const auto second = versionPart(takeUntil(text, '.'));
    if (!first || !second || (!text.empty() && !versionPart(text)))
        return std::nullopt;
    const EngineVersion version{*first, *second};
    if (*first == 5 || (*first == 4 && version <= kLastEngine4))
        return version;
    return std::nullopt;
}

std::vector<EngineVersion> EngineVersion::known()
{
    std::vector<EngineVersion> versions;
    for (EngineVersion version = kOldestEngine; version <= kLastEngine4; ++version.minorNumber)
        versions.push_back(version);
    for (EngineVersion version{5, 0}; version <= kNewestEngine; ++version.minorNumber)
        versions.push_back(version);
    return versions;
}

std::string EngineVersion::toString() const
{
    return concat(std::to_string(majorNumber), ".", std::to_string(minorNumber));
}

} // namespace propscope
