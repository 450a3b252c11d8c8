#include "core/output/json/IniJson.h"

#include "core/base/JsonWriter.h"
#include "core/link/ini/RedirectLine.h"
#include "core/readers/savedreport/IniSections.h"
#include "core/rules/config/Secrets.h"

#include <unordered_set>

namespace propscope::report {
namespace {

using TypeSet = std::unordered_set<const Type*>;

TypeSet withAncestors(std::span<const Type* const> types)
{
    TypeSet all;
    for (const Type* type : types) {
        while (type && all.insert(type).second)
            type = type->parent;
    }
    return all;
}

bool isNeededLine(const LinkedIniLine& line, const TypeSet& classes)
{
    return isRedirectLine(line) || hasRedirectKey(*line.line) || consoleVariableSetBy(line) ||
           equalsIgnoringCase(line.section->section->name, kSectionsToSave) ||
           (line.member && classes.contains(line.section->type));
}

void writeIniSection(JsonWriter& json, const LinkedIniSection& section, std::span<const LinkedIniLine> lines,
                     const TypeSet& classes)
{
    const auto isNeeded = [&classes](const LinkedIniLine& line) { return isNeededLine(line, classes); };
    if (std::ranges::none_of(lines, isNeeded))
        return;
    json.onNewLine().beginObject().field("name", section.section->name).field("line", section.section->line.number);
    json.key("lines").beginArray();
    for (const LinkedIniLine& line : lines) {
        if (!isNeeded(line))
            continue;
        json.onNewLine().beginObject().field("line", line->line.number).field("action", saved::wordFor(line->action));
        const bool isSecret = line.member && !line->value.empty() && holdsSecret(*line.member);
        json.field("key", line->key).field("value", isSecret ? kWithheldValue : line->value).endObject();
    }
    json.endArray().endObject();
}

} // namespace

std::string iniFilesJson(const Project& project, std::span<const Type* const> types)
{
    const IniIndex& ini = project.ini();
    const TypeSet classes = ini.files().empty() ? TypeSet() : withAncestors(types);
    std::string text;
    JsonWriter json(text);
    json.beginArray();
    for (const IniFile& file : ini.files()) {
        json.onNewLine().beginObject().field("path", file.source->path).optionalField("plugin", file.source->plugin);
        json.key("sections").beginArray();
        for (const auto& section : std::ranges::equal_range(ini.sections(), &file, {}, &LinkedIniSection::file))
            writeIniSection(json, section, std::ranges::equal_range(ini.lines(), &section, {}, &LinkedIniLine::section),
                            classes);
        json.endArray().endObject();
    }
    json.endArray();
    return text;
}

} // namespace propscope::report
