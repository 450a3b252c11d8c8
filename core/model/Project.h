#pragma once

#include "core/base/SpareList.h"
#include "core/model/EngineVersion.h"
#include "core/model/PropertyType.h"
#include "core/model/SourceFile.h"

#include <map>
#include <ranges>
#include <set>
#include <typeinfo>

namespace propscope {

/// A linked member. Like every pointer into a Project, it lasts as long as that Project: keep names across loads.
struct Property {
    const PropertyDecl* decl = nullptr;
    const Type* owner = nullptr;
    PropertyType type;
    /// The type as shown to people: object paths are replaced by names.
    Text typeName;
    PropertyFlags flags;
    /// A bit outside this mask could be either; `flags` then holds the likelier value.
    PropertyFlags known;
    /// False for a member without UPROPERTY, which has no flags.
    bool reflected = true;

    Text name() const { return decl->name; }
    /// The name that the engine sees, without _DEPRECATED.
    Text reflectedName() const;
    Location location() const;
};

inline constexpr TypeTraits kInheritedTraits{TypeTrait::Const, TypeTrait::DefaultToInstanced, TypeTrait::Transient};
inline constexpr EngineVersion kFirstWithTObjectPtrFlag{5, 4};

class MemberTable;

struct Type {
    /// Set through declare(), which copies from them.
    const TypeDecl* decl = nullptr;
    const SourceFile* file = nullptr;
    /// Null at a root, and where `parentMissing` is set. Cycles are cut, so walking parents always ends.
    const Type* parent = nullptr;
    std::span<const Property> properties;
    std::span<const Property> plainMembers;
    /// Only a large type has one.
    const MemberTable* table = nullptr;
    /// Own and inherited.
    TypeTraits traits;
    /// Those that depend on something that was not found; `traits` then holds the likelier value.
    TypeTraits unknownTraits;
    /// A type of the stock engine, whichever source describes it here.
    bool isStock = false;
    /// The ancestry breaks off here: the parent was not found, is not given or closes a cycle.
    bool parentMissing = false;

    void declare(const TypeDecl& declaration, const SourceFile& source);

    Text name() const { return m_name; }
    TypeKind kind() const { return m_kind; }
    Text module() const { return decl->module.empty() ? Text(file->module) : decl->module; }
    Format format() const { return m_format; }
    bool isFromProject() const { return m_origin == Origin::Project; }
    /// From the embedded tables: see StockTypes.
    bool isBuiltIn() const { return m_origin == Origin::BuiltIn; }
    bool isBlueprint() const { return format() == Format::Asset || format() == Format::TextExport; }
    Location location() const { return {file, decl->line}; }
    /// The parent's name, whether or not it was found. Empty at a root.
    Text parentName() const;
    /// This type or the nearest ancestor of that name.
    const Type* ancestorNamed(Text ancestor) const;
    /// This type or the ancestor whose parent is missing; null if the ancestry is whole.
    const Type* brokenAncestor() const;
    /// Own or inherited, reflected or not. An exact match wins over one that ignores case or _DEPRECATED.
    const Property* findProperty(Text property) const;
    /// Among its own reflected functions, ignoring case.
    const FunctionDecl* ownFunction(Text function) const;
    /// Among its own plainMethods.
    bool declaresMethod(Text method) const;

private:
    /// Copies, since fetching them through `decl` and `file` means waiting for memory.
    TypeKind m_kind = TypeKind::Class;
    Format m_format = Format::Header;
    Origin m_origin = Origin::Project;
    Text m_name;
};

inline void Type::declare(const TypeDecl& declaration, const SourceFile& source)
{
    decl = &declaration;
    file = &source;
    m_kind = declaration.kind;
    m_format = source.contents->format;
    m_origin = source.origin;
    m_name = declaration.name;
}

inline Text Property::reflectedName() const
{
    constexpr Text suffix = "_DEPRECATED";
    return name().ends_with(suffix) ? name().substr(0, name().size() - suffix.size()) : name();
}

inline Location Property::location() const
{
    return {owner->file, decl->line};
}

inline const Type* Type::ancestorNamed(Text ancestor) const
{
    const Type* type = this;
    while (type && type->name() != ancestor)
        type = type->parent;
    return type;
}

/// As the compiler finds it: own or inherited, reflected or not. Null if there is none, or no type.
const Property* memberSpelled(const Type* type, Text name);

struct Fix;

/// Another place that a finding concerns.
struct RelatedPlace {
    Location location;
    Message message;
};

/// A Diagnostic with its file, or a check's finding.
struct Problem {
    std::string id;
    Severity severity = Severity::Note;
    Location location;
    Message message;
    /// "Type" or "Type::Member" where the problem is about one.
    std::string subject;
    std::vector<RelatedPlace> related;
    /// Only where the edit is certain.
    std::shared_ptr<const Fix> fix;
};

/// An entry of "severities" in .propscope.json.
struct SeveritySetting {
    std::string checkId;
    /// No value turns the check off.
    std::optional<Severity> severity;
    /// The file and line, for an error about the entry.
    std::string place;
};

/// What is known of a project beside its files.
struct ProjectInfo {
    std::string name;
    /// The absolute folder that the files' paths are relative to.
    std::string root;
    EngineVersion version = kNewestEngine;
    /// Completes "UE 5.4 (...)", as in "from Lantern.uproject".
    Message versionSource;
    /// As written in the .uproject; finds the installed engine.
    std::string engineAssociation;
    /// Those that the .uproject switches on. No value without a .uproject, or where a saved report does not say.
    std::optional<std::vector<std::string>> enabledPlugins;
    /// Of text files without a byte order mark, from .propscope.json. Empty means UTF-8.
    std::string encoding;
    std::vector<SeveritySetting> severities;
    IniCoverage iniCoverage = IniCoverage::Whole;
    /// The packages of placed actors were left for a later load, so its uses must not be indexed.
    bool lacksExternalActors = false;
    /// Those that belong to no file.
    std::vector<Diagnostic> diagnostics;
    /// Absolute paths of the folders that were searched and of the descriptors and configuration that were read.
    std::vector<std::string> folders;
    std::vector<std::string> descriptors;
};

class FactIndex;
class IniIndex;
class Redirects;
class StockTypes;
class TypeIndex;

/// Goes by the address alone, since looking at each of many items would mean waiting for memory.
template <typename Item>
bool liesIn(const Item* item, std::span<const Item> items)
{
    const std::less<const Item*> precedes;
    return !precedes(item, items.data()) && precedes(item, items.data() + items.size());
}

template <typename Fact>
auto typedFacts(std::span<const LocatedFact> facts)
{
    return std::views::transform(
        facts, [](const LocatedFact& any) { return Located<Fact>{static_cast<const Fact*>(any.fact), any.file}; });
}

/// Everything that was read, linked. Immutable, so any thread may use it.
class Project {
public:
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;
    ~Project();

    const ProjectInfo& info() const { return m_info; }
    EngineVersion version() const { return m_info.version; }
    /// The project's files by path, then an installed engine's.
    std::span<const SourceFile> files() const { return m_files; }
    /// The project's types by path and position, then an installed engine's. Hidden ones are left out.
    std::span<const Type> types() const { return m_types; }
    std::span<const Type> projectTypes() const { return types().first(m_projectTypeCount); }
    std::span<const Type> engineTypes() const { return types().subspan(m_projectTypeCount); }
    /// The built-in types, which lookups and pointers reach although they are not among types().
    const StockTypes& stockTypes() const;
    /// Those that an installed engine does not hide. The first call links them all.
    std::vector<const Type*> builtInTypes() const;
    /// Numbers every type from 0 to indexCount(): those of types() in order, then the built-in ones.
    std::size_t indexOf(const Type& type) const
    {
        return liesIn(&type, types()) ? static_cast<std::size_t>(&type - m_types.data()) : indexOfBuiltIn(type);
    }
    std::size_t indexCount() const;
    const Type& typeAt(std::size_t index) const;
    /// One was linked from the other, and no more than members, code and lines differ: each type has the same index,
    /// name, parent and specifiers in both.
    bool hasSameTypesAs(const Project& other) const;
    /// Of reading and linking, by path and line.
    std::span<const Problem> problems() const { return m_problems; }
    const IniIndex& ini() const { return *m_ini; }
    const Redirects& redirects() const { return *m_redirects; }

    /// Resolves a name as code in `from` would see it; without `from`, the first by path. An object path follows
    /// redirects.
    const Type* findType(Text name, const SourceFile* from = nullptr) const;
    /// Every type of exactly that name, in the order of indexOf().
    std::vector<const Type*> typesNamed(Text name) const;
    PropertyType resolve(TypeSpelling spelling, const SourceFile* from) const;
    /// The project's properties that are hard references to the class or a subclass, in the order of types().
    std::span<const Property* const> referencesTo(const Type& type) const;
    /// The project's members whose values are of exactly that struct, or point to exactly that class.
    std::span<const Property* const> holdersOf(const Type& type) const;

    /// Those of one scope stand together, by path and position.
    template <typename Fact>
    auto facts(std::optional<Text> scope = {}) const
    {
        return typedFacts<Fact>(factsOf(kFactKind<Fact>, scope));
    }
    /// False for a saved report that does not hold this kind of fact: finding none then proves nothing.
    template <typename Fact>
    bool knows() const
    {
        return knows(kFactKind<Fact>);
    }
    bool knows(const FactKind& kind) const;

    /// A lookup table that a rule keeps beside the project. The first call makes it, as `Index(project)`.
    /// One that has `kReadsNoMembers` must hold no pointer or view, and serves every project with the same types.
    template <typename Index>
    const Index& derived() const
    {
        const auto make = [](const Project& project) -> std::shared_ptr<const void> {
            return std::make_shared<Index>(project);
        };
        Derived& store = requires { requires Index::kReadsNoMembers; } ? *m_derivedFromTypes : *m_derived;
        return *static_cast<const Index*>(derivedIndex(store, typeid(Index), make));
    }

private:
    friend class Linker;
    struct Derived;

    Project();
    std::size_t indexOfBuiltIn(const Type& type) const;
    const void* derivedIndex(Derived& store, const std::type_info& type,
                             std::shared_ptr<const void> (*make)(const Project&)) const;
    std::span<const LocatedFact> factsOf(const FactKind& kind, std::optional<Text> scope) const;

    ProjectInfo m_info;
    std::vector<SourceFile> m_files;
    std::vector<Type> m_types;
    std::size_t m_projectTypeCount = 0;
    std::vector<Property> m_properties;
    SpareList<Property> m_spareProperties;
    std::vector<std::unique_ptr<MemberTable>> m_tables;
    std::vector<Problem> m_problems;
    /// Those of m_problems that are about how the types hang together.
    std::vector<Problem> m_linkingProblems;
    std::unique_ptr<FactIndex> m_facts;
    std::unique_ptr<Redirects> m_redirects;
    std::unique_ptr<TypeIndex> m_index;
    std::unique_ptr<IniIndex> m_ini;
    Pool m_pool;
    std::unique_ptr<Derived> m_derived;
    std::shared_ptr<Derived> m_derivedFromTypes;
};

using ProjectPtr = std::shared_ptr<const Project>;

} // namespace propscope
