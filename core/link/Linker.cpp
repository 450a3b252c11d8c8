#include "core/link/Linker.h"

#include "core/base/Parallel.h"
#include "core/base/Prefetch.h"
#include "core/link/Inheritance.h"
#include "core/link/MemberLinker.h"
#include "core/link/ReadingProblems.h"
#include "core/link/SameTypes.h"
#include "core/link/VisibleTypes.h"
#include "core/link/ini/IniLinking.h"
#include "core/model/FactIndex.h"
#include "core/model/MemberTable.h"

#include <tuple>

namespace propscope {

class Linker {
public:
    Linker(ProjectInfo info, std::vector<SourceFile> files, int jobs) : m_project(new Project), m_jobs(jobs)
    {
        m_project->m_info = std::move(info);
        m_project->m_files = std::move(files);
    }

    /// Where `earlier` has the same types, only the members of the changed files are linked again.
    ProjectPtr link(const Project* earlier)
    {
        Project& project = *m_project;
        const bool keepsTypes = earlier && declareSameTypes(earlier->files(), project.files());
        if (earlier)
            project.m_spareProperties = earlier->m_spareProperties;
        if (!keepsTypes)
            completeFiles();
        const std::function<void()> tasks[] = {[&] {
                                                   if (!keepsTypes || !carryTypesOver(*earlier))
                                                       linkTypes();
                                                   project.m_ini = linkIni(project);
                                               },
                                               [&] {
                                                   project.m_facts = std::make_unique<FactIndex>(project.m_files);
                                                   project.m_problems =
                                                       readingProblems(project.m_info, project.m_files);
                                               }};
        forEachInParallel(std::size(tasks), m_jobs, [&tasks](std::size_t index) { tasks[index](); });
        std::ranges::copy(project.m_linkingProblems, std::back_inserter(project.m_problems));
        std::ranges::stable_sort(project.m_problems, [](const Problem& a, const Problem& b) {
            return a.location.file == b.location.file ? a.location.line < b.location.line
                                                      : std::less<>()(a.location.file, b.location.file);
        });
        return std::move(m_project);
    }

private:
    void completeFiles()
    {
        std::vector<SourceFile>& files = m_project->m_files;
        if (auto descendants = builtInDescendants(files, m_project->version()))
            files.push_back(std::move(*descendants));
        const auto order = [](const SourceFile& file) { return std::tie(file.origin, file.path); };
        if (!std::ranges::is_sorted(files, {}, order))
            std::ranges::stable_sort(files, {}, order);
    }

    void linkTypes()
    {
        Project& project = *m_project;
        project.m_types = visibleTypes(project.m_files, project.version());
        project.m_projectTypeCount =
            static_cast<std::size_t>(std::ranges::count_if(project.m_types, &Type::isFromProject));
        indexTypes(nullptr);
        linkInheritance(project.m_types, *project.m_index, project.m_linkingProblems);
        std::size_t count = 0;
        for (const Type& type : project.m_types)
            count += memberCountOf(*type.decl);
        makeRoomForMembers(count);
        for (std::size_t at = 0; at < project.m_types.size(); ++at) {
            prefetch(&ahead(project.m_types, at).decl->properties);
            prefetch(&ahead(project.m_types, at).decl->functions);
            placeMembers(project.m_types[at]);
        }
        MemberLinker(project, project.m_pool).linkAll(project.m_types, project.m_properties, m_jobs);
        noteNamesakes();
    }

    /// False if the new members change what a struct holds, which can reach any flag.
    bool carryTypesOver(const Project& earlier)
    {
        Project& project = *m_project;
        project.m_types = earlier.m_types;
        project.m_projectTypeCount = earlier.m_projectTypeCount;
        project.m_pool.share(earlier.m_pool);
        const Counterparts counterparts(earlier, project);
        std::size_t count = earlier.m_properties.size();
        for (Type& type : project.m_types) {
            const SourceFile& before = *std::exchange(type.file, counterparts.of(type.file));
            type.parent = nullptr;
            if (type.file->contents != before.contents) {
                type.declare(type.file->contents->types[type.decl - before.contents->types.data()], *type.file);
                count += memberCountOf(*type.decl);
            }
        }
        indexTypes(earlier.m_index.get());
        for (std::size_t at = 0; at < project.m_types.size(); ++at)
            project.m_types[at].parent = counterparts.of(earlier.m_types[at].parent);
        makeRoomForMembers(count);
        MemberLinker linker(project, project.m_pool);
        for (std::size_t at = 0; at < project.m_types.size(); ++at) {
            Type& type = project.m_types[at];
            if (type.decl == earlier.m_types[at].decl) {
                copyMembers(type, counterparts);
                continue;
            }
            for (Property& member : placeMembers(type))
                linker.link(member);
            if (!holdsSameInstances(earlier.m_types[at], type))
                return false;
        }
        project.m_derivedFromTypes = earlier.m_derivedFromTypes;
        project.m_linkingProblems = earlier.m_linkingProblems;
        for (Problem& problem : project.m_linkingProblems)
            problem.location = counterparts.placeOfType(problem.subject, problem.location);
        return true;
    }

    /// Before any type has its parent.
    void indexTypes(const TypeIndex* sameNames)
    {
        Project& project = *m_project;
        project.m_redirects = linkRedirects(project);
        project.m_index =
            std::make_unique<TypeIndex>(project.m_types, project.stockTypes(), *project.m_redirects, sameNames);
    }

    static std::size_t memberCountOf(const TypeDecl& decl) { return decl.properties.size() + decl.plainMembers.size(); }

    /// Types point into the list, so it must never move.
    void makeRoomForMembers(std::size_t count) { m_project->m_properties = m_project->m_spareProperties.take(count); }

    std::span<Property> placeMembers(Type& type)
    {
        std::vector<Property>& members = m_project->m_properties;
        for (const PropertyDecl& decl : type.decl->properties)
            members.push_back({.decl = &decl, .owner = &type});
        for (const PropertyDecl& decl : type.decl->plainMembers)
            members.push_back({.decl = &decl, .owner = &type, .reflected = false});
        return giveLastMembers(type, type.decl->properties.size(), type.decl->plainMembers.size(),
                               MemberTable::isWorthIt(*type.decl));
    }

    void copyMembers(Type& type, const Counterparts& counterparts)
    {
        for (const auto members : {type.properties, type.plainMembers}) {
            for (const Property& before : members) {
                Property& member = m_project->m_properties.emplace_back(before);
                member.owner = &type;
                member.type.value.target = counterparts.of(before.type.value.target);
                member.type.key.target = counterparts.of(before.type.key.target);
            }
        }
        giveLastMembers(type, type.properties.size(), type.plainMembers.size(), type.table != nullptr);
    }

    std::span<Property> giveLastMembers(Type& type, std::size_t reflected, std::size_t plain, bool needsTable)
    {
        const std::span<Property> members = std::span(m_project->m_properties).last(reflected + plain);
        type.properties = members.first(reflected);
        type.plainMembers = members.last(plain);
        type.table = needsTable ? m_project->m_tables.emplace_back(std::make_unique<MemberTable>(type)).get() : nullptr;
        return members;
    }

    void noteNamesakes()
    {
        for (const Type& type : m_project->projectTypes()) {
            if (!m_project->m_index->isFirstNamesake(type) || type.format() != Format::Header ||
                type.kind() > TypeKind::Enum)
                continue;
            const std::vector<const Type*> namesakes = m_project->typesNamed(type.name());
            const auto count = std::ranges::count_if(namesakes, &Type::isFromProject);
            if (count < 2)
                continue;
            const Message message(
                Phrase("duplicate-type",
                       "%1 is declared %2 times, first in %3. Each use takes the nearest declaration."),
                type.name(), count, type.file->path);
            m_project->m_linkingProblems.push_back(
                {message.id(), Severity::Note, namesakes[1]->location(), message, std::string(type.name())});
        }
    }

    std::shared_ptr<Project> m_project;
    int m_jobs;
};

ProjectPtr linkProject(ProjectInfo info, std::vector<SourceFile> files, int jobs)
{
    return Linker(std::move(info), std::move(files), jobs).link(nullptr);
}

ProjectPtr relinkProject(const Project& earlier, std::vector<SourceFile> files, int jobs)
{
    return Linker(earlier.info(), std::move(files), jobs).link(&earlier);
}

} // namespace propscope
