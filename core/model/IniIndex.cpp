#include "core/model/IniIndex.h"

#include <utility>

namespace propscope {
namespace {

constexpr Text kConsoleVariableNames[] = {"Net.IsPushModelEnabled", "Net.AutoRegisterReplicatedProperties"};

/// A later one wins, whatever the order of the lines.
constexpr Text kConsoleVariableSections[] = {"/Script/Engine.NetworkSettings", "SystemSettings", "ConsoleVariables"};

std::optional<std::size_t> positionIgnoringCase(std::span<const Text> names, Text name)
{
    const auto found = std::ranges::find_if(names, [name](Text each) { return equalsIgnoringCase(each, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names.begin()));
}

std::optional<std::size_t> consoleSectionRank(const LinkedIniLine& line)
{
    return positionIgnoringCase(kConsoleVariableSections, line.section->section->name);
}

template <typename Key>
std::span<const LinkedIniLine> linesAt(const std::unordered_map<Key, std::vector<LinkedIniLine>>& lines, Key key)
{
    const auto found = lines.find(key);
    return found == lines.end() ? std::span<const LinkedIniLine>() : found->second;
}

} // namespace

Text consoleVariableName(ConsoleVariable variable)
{
    return kConsoleVariableNames[std::to_underlying(variable)];
}

std::optional<ConsoleVariable> consoleVariableSetBy(const LinkedIniLine& line)
{
    const auto variable = positionIgnoringCase(kConsoleVariableNames, line->key);
    if (!variable || line->action > IniAction::Add || line.file().layer == IniLayer::Unloaded ||
        !equalsIgnoringCase(line.file().configName, "Engine") || !consoleSectionRank(line))
        return std::nullopt;
    return static_cast<ConsoleVariable>(*variable);
}

bool isSwitchedOn(Text value)
{
    static constexpr Text words[] = {"True", "Yes", "On"};
    const Text digits = value.substr(0, value.find_first_not_of("+-0123456789"));
    return positionIgnoringCase(words, value) || digits.find_first_of("123456789") != Text::npos;
}

IniIndex::IniIndex(std::vector<IniFile> files, std::vector<LinkedIniSection> sections, std::vector<LinkedIniLine> lines)
    : m_files(std::move(files)), m_sections(std::move(sections)), m_lines(std::move(lines))
{
    for (const LinkedIniLine& line : m_lines) {
        if (line.member)
            m_byMember[line.member].push_back(line);
        if (const auto variable = consoleVariableSetBy(line))
            m_byVariable[*variable].push_back(line);
    }
}

std::span<const LinkedIniLine> IniIndex::linesOf(const Property& member) const
{
    return linesAt(m_byMember, &member);
}

std::span<const LinkedIniLine> IniIndex::linesOf(ConsoleVariable variable) const
{
    return linesAt(m_byVariable, variable);
}

const LinkedIniLine* IniIndex::consoleVariable(ConsoleVariable variable) const
{
    const LinkedIniLine* winner = nullptr;
    for (const LinkedIniLine& line : linesOf(variable)) {
        if (line.file().isAlwaysLoaded() && (!winner || consoleSectionRank(line) >= consoleSectionRank(*winner)))
            winner = &line;
    }
    return winner;
}

} // namespace propscope
