#include "core/rules/config/ConfigSaving.h"

#include "core/model/EngineNames.h"
#include "core/model/IniIndex.h"
#include "core/rules/Trace.h"
#include "core/rules/config/ConfigClass.h"

namespace propscope {
namespace {

constexpr EngineVersion kFirstWithSectionsToSave{5, 4};

bool savesAnySection(const Type& type, Text configName)
{
    const std::string name = lowered(configName);
    return name.contains("user") || (name.contains("editor") && name != "editor") ||
           equalsIgnoringCase(configName, type.file->plugin);
}

const LinkedIniLine* lineThatAllowsSaving(const Project& project, Text configName, Text section)
{
    const LinkedIniLine* allowsAll = nullptr;
    const LinkedIniLine* allowsThis = nullptr;
    for (const LinkedIniLine& line : project.ini().lines()) {
        if (!equalsIgnoringCase(line.section->section->name, kSectionsToSave) || !line.file().isAlwaysLoaded() ||
            !equalsIgnoringCase(line.file().configName, configName))
            continue;
        if (equalsIgnoringCase(line->key, "bCanSaveAllSections"))
            allowsAll = isSwitchedOn(line->value) ? &line : nullptr;
        else if (equalsIgnoringCase(line->key, "Section") && equalsIgnoringCase(line->value, section))
            allowsThis = line->action == IniAction::Remove ? nullptr : &line;
    }
    return allowsThis ? allowsThis : allowsAll;
}

Verdict judgeSaveConfig(const Overlay& overlay, const Type& type, Text configName, const Trace& trace)
{
    trace.info({Phrase("save-config-target", "SaveConfig() writes to Saved/Config/<Platform>/%1.ini, even with "
                                             "DefaultConfig. On that machine it then wins over the project's files.")},
               {}, configName);
    if (overlay.version() < kFirstWithSectionsToSave)
        return Verdict::Yes;
    if (savesAnySection(type, configName))
        return trace.pass({Phrase("save-config-exempt", "%1.ini keeps every section.")}, {}, configName);
    const std::string section = objectPath(type);
    if (const LinkedIniLine* line = lineThatAllowsSaving(overlay.project(), configName, section))
        return trace.pass({Phrase("save-config-allowed", "[SectionsToSave] allows this section.")}, line->location());
    if (type.isStock)
        return trace.undecided({Phrase("save-config-engine-list", "From UE 5.4 that file keeps only the sections under "
                                                                  "[SectionsToSave]. See the engine's Base%1.ini."),
                                Evidence::Unknown},
                               {}, configName);
    trace.fail({Phrase("save-config-not-allowed",
                       "From UE 5.4, SaveConfig() writes only the sections that [SectionsToSave] allows. To allow "
                       "this one, add +Section=%2 under that heading in %1.")},
               {}, defaultIniPath(overlay.project(), type, configName), section);
    trace.attachCode(concat("[", kSectionsToSave, "]\n+Section=", section));
    return Verdict::No;
}

void tracePanelTarget(const Overlay& overlay, const Type& type, Text configName, const Trace& trace)
{
    if (const Type* marked = classWithSpecifier(type, "DefaultConfig"))
        trace.info({Phrase("panel-saves-default", "%1 has DefaultConfig, so a settings panel saves to %2, which the "
                                                  "team shares and the game ships with.")},
                   marked->location(), marked->name(), defaultIniPath(overlay.project(), type, configName));
    else if (const Type* global = classWithSpecifier(type, "GlobalUserConfig"))
        trace.info({Phrase("panel-saves-user", "%1 has GlobalUserConfig, so a settings panel saves to this user's "
                                               "User%2.ini, for all projects.")},
                   global->location(), global->name(), configName);
    else if (const Type* own = classWithSpecifier(type, "ProjectUserConfig"))
        trace.info(
            {Phrase("panel-saves-user", "%1 has ProjectUserConfig, so a settings panel saves to Config/User%2.ini.")},
            own->location(), own->name(), configName);
    else if (!type.isStock)
        trace.add(type.ancestorNamed("UDeveloperSettings") && !savesAnySection(type, configName) ? Outcome::Caution
                                                                                                 : Outcome::Info,
                  {Phrase("panel-saves-locally",
                          "%1 has no DefaultConfig, so a settings panel calls SaveConfig(): the value reaches neither "
                          "the team nor a packaged game. Add DefaultConfig to its UCLASS to share it.")},
                  type.location(), type.name());
}

} // namespace

std::vector<Section> savingSections(const Overlay& overlay, const Type& type, const Property& property, Text configName)
{
    Section panel{Phrase("saving", "Where the editor saves it")};
    const Trace trace(panel.steps);
    if (overlay.flags(property).has(PropertyFlag::Deprecated)) {
        panel.verdict = trace.fail({Phrase("config-deprecated", "%1 is deprecated, so it is loaded but never saved.")},
                                   property.location(), property.name());
        return {std::move(panel)};
    }
    tracePanelTarget(overlay, type, configName, trace);
    trace.info({Phrase("config-saved-on-request", "Nothing else saves it, unless code calls SaveConfig() or "
                                                  "TryUpdateDefaultConfigFile(), which writes %1.")},
               {}, defaultIniPath(overlay.project(), type, configName));
    if (&type != property.owner && !classWithSpecifier(type, "ConfigDoNotCheckDefaults"))
        trace.info({Phrase("config-same-as-parent", "A value that equals the parent's default is left out.")}, {});

    Section saveConfig{Phrase("saveConfig", "Does SaveConfig() keep it?")};
    const Verdict kept = judgeSaveConfig(overlay, type, configName, Trace(saveConfig.steps));
    // A class with DefaultConfig is not meant to be saved that way, so a no would raise a false alarm.
    if (!classWithSpecifier(type, "DefaultConfig"))
        saveConfig.verdict = kept;
    return {std::move(panel), std::move(saveConfig)};
}

} // namespace propscope
