#include "core/checks/Registry.h"
#include "core/model/EngineNames.h"

#include <map>
#include <unordered_map>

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

/// By index, the first type of the same game and engine name, for each type that is not that one.
class Clashes {
public:
    static constexpr bool kReadsNoMembers = true;

    explicit Clashes(const Project& project)
    {
        std::unordered_map<std::string, std::size_t> firsts;
        for (const Type& type : project.projectTypes()) {
            if (!hasEngineName(type))
                continue;
            const std::size_t index = project.indexOf(type);
            const auto [first, isNew] =
                firsts.try_emplace(concat(gameFolderOf(type), "/", lowered(engineName(type))), index);
            if (!isNew)
                m_firsts.emplace(index, first->second);
        }
    }

    const Type* firstNamedLike(const Type& type, const Project& project) const
    {
        const auto found = m_firsts.find(project.indexOf(type));
        return found == m_firsts.end() ? nullptr : &project.typeAt(found->second);
    }

private:
    std::map<std::size_t, std::size_t> m_firsts;
};

void findNameClash(const Type& type, Inspection& inspection)
{
    if (!hasEngineName(type))
        return;
    const Project& project = inspection.project();
    constexpr Phrase clash =
        Phrase("name-clash", "%1 and %2 are both called %3 in the engine, which drops their prefixes, "
                             "so UnrealHeaderTool rejects them. Rename one.");
    constexpr Phrase twice =
        Phrase("name-clash", "%1 is declared twice, and UnrealHeaderTool allows a name once in all "
                             "the modules of a build. Rename one.");
    const Type* first = project.derived<Clashes>().firstNamedLike(type, project);
    const Type* other = first ? first : engineTypeNamedLike(type, project);
    if (!other)
        return;
    const bool sharesModule = other->module() == type.module();
    if (!sharesModule && other->kind() != type.kind() && inspection.version() < kFirstWithOneTableOfNames)
        return;
    // Two modules may belong to different targets or platforms.
    const Finding finding =
        inspection.report(type.location(), std::string(type.name()),
                          other->name() == type.name() ? Message(twice, type.name())
                                                       : Message(clash, type.name(), other->name(), engineName(type)),
                          sharesModule ? Severity::Error : Severity::Warning);
    if (other->isFromProject())
        finding.related(other->location(), {Phrase("declared-here", "%1 is declared here."), other->name()});
}

} // namespace

Check nameClash()
{
    return {Phrase("name-clash", "Two types with one engine name"), Severity::Error, findNameClash, Reach::Headers};
}

} // namespace propscope::checks
