#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

/// The places from which the engine loads an .ini file. A later one wins.
enum class IniLayer : std::uint8_t {
    /// The file's name or folder is none that the engine looks for.
    Unloaded,
    /// A plugin's Config/BaseX.ini and Config/DefaultX.ini, where X is the plugin's name.
    PluginBase,
    PluginDefault,
    /// Config/DefaultX.ini
    Default,
    /// Config/GeneratedX.ini
    Generated,
    /// Config/Custom/Name/DefaultX.ini, for the targets that ask for it.
    Custom,
    /// Config/Android/AndroidX.ini or Platforms/Android/Config/AndroidX.ini
    Platform,
    /// Config/UserX.ini
    User,
    /// A plugin's Config/X.ini, added when the plugin is mounted.
    PluginAddition,
};

struct IniFile {
    const SourceFile* source = nullptr;
    IniLayer layer = IniLayer::Unloaded;
    /// What a class's `config=` must say to read this file: Game for DefaultGame.ini.
    Text configName;
    /// The platform or custom configuration for which alone the file is loaded.
    Text condition;
    /// The path of the project's or plugin's folder. Ends in a slash unless empty.
    Text folder;

    bool isAlwaysLoaded() const { return layer != IniLayer::Unloaded && condition.empty(); }
};

struct LinkedIniSection {
    const IniFile* file = nullptr;
    const IniSection* section = nullptr;
    /// The class that the heading names, whether or not it reads this file.
    const Type* type = nullptr;
    /// `Foo` of `[Foo Class]`, the form for one object of a PerObjectConfig class.
    Text object;
    /// The heading has the class's prefix letter, or another module, so the engine does not take it for `type`'s.
    bool isMisnamed = false;

    Location location() const { return {file->source, section->line}; }
};

struct LinkedIniLine {
    const LinkedIniSection* section = nullptr;
    const IniLine* line = nullptr;
    /// The own or inherited member of the section's class that the key names, with or without Config.
    const Property* member = nullptr;

    const IniLine* operator->() const { return line; }
    const IniFile& file() const { return *section->file; }
    Location location() const { return {file().source, line->line}; }
};

/// The heading under which a file lists the sections that SaveConfig may write.
inline constexpr Text kSectionsToSave = "SectionsToSave";

/// The console variables that rules ask about. A saved report carries the lines of these and of no others.
enum class ConsoleVariable : std::uint8_t { PushModel, AutoRegisterReplicatedProperties };

/// As it is typed: Net.IsPushModelEnabled.
Text consoleVariableName(ConsoleVariable variable);
/// The variable that the line sets, if it stands where the engine looks for those.
std::optional<ConsoleVariable> consoleVariableSetBy(const LinkedIniLine& line);
/// Reads a value as the engine reads a switch: True, Yes, On and numbers other than 0 are on.
bool isSwitchedOn(Text value);

/// The lines of a project's .ini files, with what they name. Every list is in the order of loading.
class IniIndex {
public:
    /// The sections point into `files`, and the lines into `sections`.
    IniIndex(std::vector<IniFile> files, std::vector<LinkedIniSection> sections, std::vector<LinkedIniLine> lines);
    IniIndex(const IniIndex&) = delete;
    IniIndex& operator=(const IniIndex&) = delete;

    std::span<const IniFile> files() const { return m_files; }
    std::span<const LinkedIniSection> sections() const { return m_sections; }
    std::span<const LinkedIniLine> lines() const { return m_lines; }
    /// Those that name the member, in any file and under any class.
    std::span<const LinkedIniLine> linesOf(const Property& member) const;
    /// Those that set the variable, also for one platform only.
    std::span<const LinkedIniLine> linesOf(ConsoleVariable variable) const;
    /// The line that wins wherever no platform's file sets the variable; null if there is none.
    const LinkedIniLine* consoleVariable(ConsoleVariable variable) const;

private:
    std::vector<IniFile> m_files;
    std::vector<LinkedIniSection> m_sections;
    std::vector<LinkedIniLine> m_lines;
    std::unordered_map<const Property*, std::vector<LinkedIniLine>> m_byMember;
    std::unordered_map<ConsoleVariable, std::vector<LinkedIniLine>> m_byVariable;
};

} // namespace propscope
