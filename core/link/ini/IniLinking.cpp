#include "core/link/ini/IniLinking.h"

#include "core/link/ini/IniLayers.h"
#include "core/link/ini/RedirectLine.h"
#include "core/model/EngineNames.h"

namespace propscope {
namespace {

std::vector<LinkedIniSection> sectionsIn(std::span<const IniFile> files)
{
    std::vector<LinkedIniSection> sections;
    for (const IniFile& file : files) {
        for (const IniSection& section : file.source->contents->sections)
            sections.push_back({.file = &file, .section = &section});
    }
    return sections;
}

std::vector<LinkedIniLine> linesIn(std::span<const LinkedIniSection> sections)
{
    std::vector<LinkedIniLine> lines;
    for (const LinkedIniSection& section : sections) {
        for (const IniLine& line : section.section->lines)
            lines.push_back({.section = &section, .line = &line});
    }
    return lines;
}

template <typename Fits>
const Type* classNamed(const Project& project, const IniFile& file, Text name, Fits fits)
{
    const auto isBeside = [&file](const Type* type) { return type->file->path.starts_with(file.folder); };
    const Type* best = nullptr;
    for (const Type* type : typesWithEngineName(project, name)) {
        if (type->kind() == TypeKind::Class && fits(*type) && (!best || (isBeside(type) && !isBeside(best))))
            best = type;
    }
    return best;
}

void findClassOfSection(const Project& project, LinkedIniSection& section)
{
    const Text heading = section.section->name;
    const std::size_t space = heading.rfind(' ');
    const bool isPerObject = space != Text::npos;
    if (!isPerObject && !heading.starts_with('/'))
        return;
    const ObjectName name = ObjectName::parse(heading.substr(space + 1));
    section.object = heading.substr(0, isPerObject ? space : 0);
    section.type = classNamed(project, *section.file, name.name, [&](const Type& type) {
        const std::string package = packageOf(type);
        return isPerObject || package.empty() || equalsIgnoringCase(package, name.package);
    });
    if (section.type || isPerObject || name.name.empty())
        return;
    const auto isOwn = [](const Type& type) { return type.isFromProject(); };
    section.type = classNamed(project, *section.file, name.name, isOwn);
    if (!section.type)
        section.type = classNamed(project, *section.file, Text(name.name).substr(1), [&](const Type& type) {
            return isOwn(type) && equalsIgnoringCase(type.name(), name.name);
        });
    section.isMisnamed = section.type != nullptr;
}

/// The engine ignores the letter case of a NewName, but our lookup of types does not.
void spellTargetsAsDeclared(const EngineNames& names, std::vector<Redirect>& redirects)
{
    constexpr Text script = "/Script/";
    for (Redirect& redirect : redirects) {
        std::string& package = redirect.newName.package;
        if (equalsIgnoringCase(Text(package).substr(0, script.size()), script))
            package.replace(0, script.size(), script);
        for (const Type* type : names.named(redirect.newName.name)) {
            if (redirectKindOf(*type) != redirect.kind)
                continue;
            redirect.newName.name = engineName(*type);
            if (equalsIgnoringCase(package, packageOf(*type))) {
                package = packageOf(*type);
                break;
            }
        }
    }
}

/// By key in lower case. The nearest declaration wins.
std::unordered_map<std::string, const Property*> membersByKey(const Type& type)
{
    std::unordered_map<std::string, const Property*> members;
    for (const Type* owner = &type; owner; owner = owner->parent) {
        for (const auto list : {owner->properties, owner->plainMembers}) {
            for (const Property& member : list) {
                members.emplace(lowered(iniKeyOf(member)), &member);
                members.emplace(lowered(member.reflectedName()), &member);
            }
        }
    }
    return members;
}

} // namespace

std::unique_ptr<Redirects> linkRedirects(const Project& project)
{
    const std::vector<IniFile> iniFiles = layeredIniFiles(project.files());
    const std::vector<LinkedIniSection> sections = sectionsIn(iniFiles);
    std::vector<Redirect> redirects;
    for (const LinkedIniLine& line : redirectLinesInForce(linesIn(sections))) {
        if (auto read = readRedirectLine(line))
            std::ranges::move(*read, std::back_inserter(redirects));
    }
    if (!redirects.empty())
        spellTargetsAsDeclared(EngineNames(project), redirects);
    return std::make_unique<Redirects>(std::move(redirects), project.files());
}

std::unique_ptr<IniIndex> linkIni(const Project& project)
{
    std::vector<IniFile> files = layeredIniFiles(project.files());
    std::vector<LinkedIniSection> sections = sectionsIn(files);
    std::unordered_map<const Type*, std::unordered_map<std::string, const Property*>> members;
    for (LinkedIniSection& section : sections) {
        findClassOfSection(project, section);
        if (section.type && !members.contains(section.type))
            members.emplace(section.type, membersByKey(*section.type));
    }
    std::vector<LinkedIniLine> lines = linesIn(sections);
    for (LinkedIniLine& line : lines) {
        if (!line.section->type || line->action == IniAction::None)
            continue;
        const auto& byKey = members[line.section->type];
        if (const auto found = byKey.find(lowered(line->name())); found != byKey.end())
            line.member = found->second;
    }
    return std::make_unique<IniIndex>(std::move(files), std::move(sections), std::move(lines));
}

Text iniKeyOf(const Property& member)
{
    const Entry* variable = member.decl->markup.meta("ConsoleVariable");
    return variable && !variable->value.empty() ? variable->value : member.reflectedName();
}

} // namespace propscope
