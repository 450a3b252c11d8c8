#include "core/checks/Registry.h"
#include "core/model/EngineNames.h"

#include <map>

namespace propscope::checks {
namespace {

/// Before it, only types of one kind or one module are known to collide.
constexpr EngineVersion kFirstWithOneTableOfNames{5, 1};

bool hasEngineName(const Type& type)
{
    const bool isNamed =
        type.kind() == TypeKind::Class || type.kind() == TypeKind::Struct || type.kind() == TypeKind::Enum;
    return isNamed && !type.isStock && isReadByHeaderTool(type) && type.file->isBuilt && !type.module().empty();
}

/// The folder above Source or Plugins. The opened folder may hold several games, which are never built together.
Text gameFolderOf(const Type& type)
{
    const std::string path = concat("/", lowered(type.file->path));
    return Text(type.file->path).substr(0, std::min(path.find("/source/"), path.find("/plugins/")));
}

/// A type of the engine's own modules is in every build, unlike one of its plugins.
const Type* engineTypeNamedLike(const Type& type, const Project& project)
{
    for (const Text prefix : {"U", "A", "F"}) {
        const Type* other = project.findType(concat(prefix, engineName(type)), type.file);
        if (other && other->isStock && (other->module() == "Engine" || other->module() == "CoreUObject"))
            return other;
    }
    return nullptr;
}

void findNameClash(Inspection& inspection)
{
    const Project& project = inspection.project();
    constexpr Phrase clash =
        Phrase("name-clash", "%1 and %2 are both called %3 in the engine, which drops their prefixes, "
                             "so UnrealHeaderTool rejects them. Rename one.");
    constexpr Phrase twice =
        Phrase("name-clash", "%1 is declared twice, and UnrealHeaderTool allows a name once in all "
                             "the modules of a build. Rename one.");
    std::map<std::pair<Text, std::string>, const Type*> firsts;
    for (const Type& type : project.projectTypes()) {
        if (!hasEngineName(type))
            continue;
        const auto [first, isNew] = firsts.try_emplace({gameFolderOf(type), lowered(engineName(type))}, &type);
        const Type* other = isNew ? engineTypeNamedLike(type, project) : first->second;
        if (!other)
            continue;
        const bool sharesModule = other->module() == type.module();
        if (!sharesModule && other->kind() != type.kind() && inspection.version() < kFirstWithOneTableOfNames)
            continue;
        // Two modules may belong to different targets or platforms.
        const Finding finding = inspection.report(type.location(), std::string(type.name()),
                                                  other->name() == type.name()
                                                      ? Message(twice, type.name())
                                                      : Message(clash, type.name(), other->name(), engineName(type)),
                                                  sharesModule ? Severity::Error : Severity::Warning);
        if (other->isFromProject())
            finding.related(other->location(), {Phrase("declared-here", "%1 is declared here."), other->name()});
    }
}

} // namespace

Check nameClash()
{
    return {Phrase("name-clash", "Two types with one engine name"), Severity::Error, findNameClash};
}

} // namespace propscope::checks
