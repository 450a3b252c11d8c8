#pragma once

#include "core/model/SourceFile.h"

#include <optional>

/// The words that the JSON report has for the model's enumerations, each list in the order of its enumeration.
/// They are part of the format: never rename one.
namespace propscope::saved {

inline constexpr Text kFormatName = "propscope-report";
inline constexpr std::uint32_t kFormatVersion = 1;
inline constexpr Text kCheckOff = "off";

template <typename Enum>
struct Words;

template <>
struct Words<Access> {
    static constexpr Text all[] = {"public", "protected", "private"};
};

template <>
struct Words<PropertyRole> {
    static constexpr Text all[] = {"variable", "component", "widget", "dispatcher", "timeline"};
};

template <>
struct Words<MemberTrait> {
    static constexpr Text all[] = {"editorOnlyData", "withEditor", "initialised", "event",
                                   "static",         "const",      "defined",     "notCompiled"};
};

template <>
struct Words<Passing> {
    static constexpr Text all[] = {"value", "constReference", "output"};
};

template <>
struct Words<TypeKind> {
    static constexpr Text all[] = {"class", "struct", "interface", "enum", "delegate", "multicast"};
};

template <>
struct Words<TypeTrait> {
    static constexpr Text all[] = {"const",       "defaultToInstanced", "transient",
                                   "noExport",    "alwaysAccessible",   "containsInstancedReference",
                                   "oldStyleEnum"};
};

template <>
struct Words<Gap> {
    static constexpr Text all[] = {"members", "functions",  "metadata",  "accessors",
                                   "parent",  "specifiers", "components"};
};

template <>
struct Words<BlueprintType> {
    static constexpr Text all[] = {"none",      "normal",      "const",          "macroLibrary",
                                   "interface", "levelScript", "functionLibrary"};
};

template <>
struct Words<ValueForm> {
    static constexpr Text all[] = {"undecoded", "bool", "number", "string", "enumerator", "reference",
                                   "struct",    "list", "map",    "entry",  "removed"};
};

template <>
struct Words<Format> {
    static constexpr Text all[] = {"header",   "asset", "generated",    "text-export", "text-dump",
                                   "dumper-7", "code",  "engine-facts", "ini"};
};

template <>
struct Words<ModuleKind> {
    static constexpr Text all[] = {"unknown", "runtime", "editor"};
};

template <>
struct Words<Severity> {
    static constexpr Text all[] = {"note", "warning", "error"};
};

template <typename Enum>
constexpr Text wordFor(Enum value)
{
    return Words<Enum>::all[std::to_underlying(value)];
}

template <typename Enum>
constexpr std::optional<Enum> fromWord(Text word)
{
    const auto& words = Words<Enum>::all;
    const Text* found = std::ranges::find(words, word);
    return found == std::end(words) ? std::nullopt : std::optional(static_cast<Enum>(found - words));
}

} // namespace propscope::saved
