#include "core/checks/Registry.h"
#include "core/model/EngineNames.h"
#include "core/model/IniIndex.h"
#include "core/rules/config/ConfigClass.h"

#include <set>

namespace propscope::checks {
namespace {

using ReadSections = std::set<std::pair<const Type*, std::string>>;

/// A class also reads its ancestors' sections, in its own file.
ReadSections sectionsReadBySubclasses(const Overlay& overlay)
{
    ReadSections read;
    for (const Type& type : overlay.project().projectTypes()) {
        const Entry* name = type.decl->markup.specifier("Config");
        for (const Type* ancestor = type.parent; name && ancestor; ancestor = ancestor->parent)
            read.emplace(ancestor, lowered(name->value));
    }
    return read;
}

void inspectConfigSection(const LinkedIniSection& section, const Property& member, const ReadSections& readBySubclasses,
                          Inspection& inspection)
{
    const Type& type = *section.type;
    const auto report = [&](Message message, Severity atMost) {
        inspection.report(section.location(), std::string(type.name()), std::move(message), atMost)
            .related(type.location(), Phrase("the-class", "The class"));
    };
    if (section.isMisnamed)
        return report({Phrase("config-wrong-place", "No class reads [%1]. The section of %2 is [%3]."),
                       section.section->name, type.name(), objectPath(type)},
                      Severity::Warning);
    const IniFile& file = *section.file;
    const ConfigName name = configNameOf(inspection.overlay(), sectionClassOf(inspection.overlay(), type, member));
    const bool isLoaded = file.layer != IniLayer::Unloaded;
    if (name.presence != Presence::Found ||
        (isLoaded && (equalsIgnoringCase(file.configName, name.name) ||
                      readBySubclasses.contains({&type, lowered(file.configName)}))))
        return;
    const bool mayBeLoadedByCode = !isLoaded && !file.source->plugin.empty();
    report({mayBeLoadedByCode
                ? Phrase("config-wrong-place", "The engine loads no file of this name from a plugin, so %1 reads this "
                                               "section only if code loads it. Copy it to the project's %3.")
                : Phrase("config-wrong-place", "%1 has Config=%2, so it never reads its section from this file. Move "
                                               "the section to %3."),
            type.name(), name.name, defaultIniPath(inspection.project(), type, name.name)},
           mayBeLoadedByCode ? Severity::Note : Severity::Warning);
}

void findConfigWrongPlace(Inspection& inspection)
{
    const std::span<const LinkedIniLine> lines = inspection.project().ini().lines();
    if (lines.empty())
        return;
    const ReadSections readBySubclasses = sectionsReadBySubclasses(inspection.overlay());
    const LinkedIniSection* done = nullptr;
    for (const LinkedIniLine& line : lines) {
        if (line.section == done || !line.member || !line.member->flags.has(PropertyFlag::Config))
            continue;
        done = line.section;
        if (!done->type->isStock && !sectionOverrideOf(*done->type))
            inspectConfigSection(*done, *line.member, readBySubclasses, inspection);
    }
}

} // namespace

Check configWrongPlace()
{
    return {Phrase("config-wrong-place", "An .ini section that its class does not read"), Severity::Warning,
            findConfigWrongPlace};
}

} // namespace propscope::checks
