#include "core/checks/Registry.h"
#include "core/rules/config/Config.h"
#include "core/rules/config/ConfigClass.h"
#include "core/rules/config/IniSetting.h"

namespace propscope::checks {
namespace {

void findUnloadedKeyOf(const Property& member, Inspection& inspection)
{
    const std::span<const LinkedIniLine> lines = inspection.project().ini().linesOf(member);
    const auto line = std::ranges::find_if(lines, [](const LinkedIniLine& each) {
        return each.file().layer != IniLayer::Unloaded && !each.section->isMisnamed;
    });
    if (line == lines.end() || inspection.overlay().flag(member, PropertyFlag::Config) == Presence::Found ||
        (member.reflected && !member.known.has(PropertyFlag::Config)))
        return;
    // Code that keeps a setting in a plain member usually reads the key for itself.
    const Finding finding = inspection.report(
        member,
        {member.reflected
             ? Phrase("config-not-loaded", "%2 sets %1, but %1 has no Config, so that value is never loaded. Add "
                                           "Config, or delete the line.")
             : Phrase("config-not-loaded", "%2 sets %1, but %1 is no UPROPERTY(Config), so that value is loaded only "
                                           "if code reads it."),
         member.name(), line->file().source->path},
        member.reflected ? Severity::Warning : Severity::Note);
    finding.related(line->location(), Phrase("the-ini-line", "The line that is not loaded"));

    const std::vector<Edit> edits{{Edit::Kind::AddSpecifier, "Config", &member}};
    const Overlay edited(inspection.project(), inspection.version(), edits);
    const Type& object = *line->section->type;
    if (member.reflected && member.owner->format() == Format::Header &&
        judgeConfig(edited, {&object, {&member}}, Trace()) == Verdict::Yes &&
        iniSettingOf(edited, object, member, configNameOf(edited, object).name).winner)
        finding.fix({Phrase("add-config", "Add Config to %1."), member.name()}, edits);
}

void findConfigNotLoaded(const Type& type, Inspection& inspection)
{
    for (const auto members : {type.properties, type.plainMembers}) {
        for (const Property& member : members)
            findUnloadedKeyOf(member, inspection);
    }
}

} // namespace

Check configNotLoaded()
{
    return {Phrase("config-not-loaded", "An .ini key for a member without Config"), Severity::Warning,
            findConfigNotLoaded};
}

} // namespace propscope::checks
