#include "core/link/Linker.h"

#include "core/base/Parallel.h"
#include "core/link/FlagDerivation.h"
#include "core/link/Inheritance.h"
#include "core/link/ReadingProblems.h"
#include "core/link/VisibleTypes.h"
#include "core/link/ini/IniLinking.h"
#include "core/model/MemberTable.h"

#include <mutex>
#include <tuple>

namespace propscope {

class Linker {
public:
    Linker(ProjectInfo info, std::vector<SourceFile> files, int jobs) : m_project(new Project), m_jobs(jobs)
    {
        m_project->m_info = std::move(info);
        m_project->m_files = std::move(files);
    }

    ProjectPtr link()
    {
        Project& project = *m_project;
        if (auto descendants = builtInDescendants(project.m_files, project.version()))
            project.m_files.push_back(std::move(*descendants));
        sortFiles();
        project.m_problems = readingProblems(project.m_info, project.m_files);
        project.m_types = visibleTypes(project.m_files, project.version());
        project.m_projectTypeCount =
            static_cast<std::size_t>(std::ranges::count_if(project.m_types, &Type::isFromProject));
        project.m_redirects = linkRedirects(project);
        project.m_index = std::make_unique<TypeIndex>(project.m_types, project.stockTypes(), *project.m_redirects);
        linkInheritance(project.m_types, *project.m_index, project.m_problems);
        placeMembers();
        linkMembers();
        indexFacts();
        project.m_ini = linkIni(project);
        noteNamesakes();
        std::ranges::stable_sort(project.m_problems, [](const Problem& a, const Problem& b) {
            return a.location.file == b.location.file ? a.location.line < b.location.line
                                                      : std::less<>()(a.location.file, b.location.file);
        });
        return std::move(m_project);
    }

private:
    void sortFiles()
    {
        const auto order = [](const SourceFile& file) { return std::tie(file.origin, file.path); };
        if (!std::ranges::is_sorted(m_project->m_files, {}, order))
            std::ranges::stable_sort(m_project->m_files, {}, order);
    }

    void placeMembers()
    {
        std::size_t count = 0;
        for (const Type& type : m_project->m_types)
            count += type.decl->properties.size() + type.decl->plainMembers.size();
        std::vector<Property>& members = m_project->m_properties;
        members.reserve(count);
        const auto place = [&members](const Type& owner, std::span<const PropertyDecl> decls, bool reflected) {
            for (const PropertyDecl& decl : decls)
                members.push_back({.decl = &decl, .owner = &owner, .reflected = reflected});
            return std::span<const Property>(members).last(decls.size());
        };
        for (Type& type : m_project->m_types) {
            type.properties = place(type, type.decl->properties, true);
            type.plainMembers = place(type, type.decl->plainMembers, false);
            if (MemberTable::isWorthIt(type))
                type.table = m_project->m_tables.emplace_back(std::make_unique<MemberTable>(type)).get();
        }
    }

    /// The flags of a member that holds a struct wait until it is known what the structs hold.
    void linkMembers()
    {
        constexpr std::size_t batch = 4096;
        const std::span<Property> members = m_project->m_properties;
        std::vector<std::vector<Property*>> waiting((members.size() + batch - 1) / batch);
        forEachInParallel(waiting.size(), m_jobs, [&](std::size_t index) {
            for (std::size_t at = index * batch; at < std::min((index + 1) * batch, members.size()); ++at) {
                Property& member = members[at];
                resolveType(member);
                if (namesStruct(member.type.value) || namesStruct(member.type.key))
                    waiting[index].push_back(&member);
                else
                    setFlags(member);
            }
        });
        spreadInstancing(m_project->m_types, m_project->version());
        forEachInParallel(waiting.size(), m_jobs, [&](std::size_t index) {
            for (Property* holder : waiting[index])
                setFlags(*holder);
        });
    }

    static bool namesStruct(const ValueType& value) { return value.target && value.target->kind() == TypeKind::Struct; }

    void resolveType(Property& member)
    {
        const PropertyDecl& decl = *member.decl;
        member.type = m_project->resolve(decl.type, member.owner->file);
        if (!decl.bitWidth.empty() && (member.reflected || decl.bitWidth == "1"))
            member.type.value.kind = ValueKind::Bool;
        member.typeName = member.owner->format() == Format::Header ? decl.type : shownType(member);
    }

    /// The spelling with names for object paths, and without the readers' `struct` and `enum` hints.
    Text shownType(const Property& member)
    {
        std::string shown(member.decl->type);
        const auto replace = [&shown](Text old, Text with) {
            if (const std::size_t at = shown.find(old); at != std::string::npos)
                shown.replace(at, old.size(), with);
        };
        for (const ValueType* value : {&member.type.key, &member.type.value}) {
            if (value->name.starts_with('/'))
                replace(value->name, value->target ? value->target->name() : shortNameOf(value->name));
            replace("struct ", "");
            replace("enum ", "");
        }
        if (shown == member.decl->type)
            return member.decl->type;
        const std::scoped_lock lock(m_poolMutex);
        return m_project->m_pool.keep(shown);
    }

    void setFlags(Property& member) const
    {
        DerivedFlags derived;
        if (member.reflected)
            derived = member.decl->givenMask.empty() ? deriveFlags(member, member.decl->markup, m_project->version())
                                                     : givenFlags(member, m_project->version());
        member.flags = derived.flags;
        member.known = ~derived.unknown;
    }

    void indexFacts()
    {
        // Facts come in runs of one kind and scope; sorting the runs is far less work.
        struct Run {
            const FactKind* kind;
            Text scope;
            const SourceFile* file;
            std::span<const CodeFact* const> facts;
        };
        std::vector<Run> runs;
        for (const SourceFile& file : m_project->m_files) {
            m_project->m_lackedFacts.insert(file.contents->lackedFacts.begin(), file.contents->lackedFacts.end());
            for (std::span rest(file.contents->facts); !rest.empty();) {
                const CodeFact& first = *rest.front();
                const auto differs = [&](const CodeFact* fact) {
                    return fact->kind != first.kind || fact->scope != first.scope;
                };
                const auto end = std::ranges::find_if(rest, differs);
                if (file.origin == Origin::Project || first.kind->countsInEngine)
                    runs.push_back({first.kind, first.scope, &file, {rest.begin(), end}});
                rest = {end, rest.end()};
            }
        }
        std::ranges::stable_sort(runs, {}, &Run::scope);
        for (const Run& run : runs) {
            std::vector<LocatedFact>& ofKind = m_project->m_facts[run.kind];
            for (const CodeFact* fact : run.facts)
                ofKind.push_back({fact, run.file});
        }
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
            m_project->m_problems.push_back(
                {message.id(), Severity::Note, namesakes[1]->location(), message, std::string(type.name())});
        }
    }

    std::shared_ptr<Project> m_project;
    int m_jobs;
    std::mutex m_poolMutex;
};

ProjectPtr linkProject(ProjectInfo info, std::vector<SourceFile> files, int jobs)
{
    return Linker(std::move(info), std::move(files), jobs).link();
}

} // namespace propscope
