#pragma once

#include "core/model/Project.h"
#include "core/model/facts/Replication.h"

#include <map>
#include <set>
#include <unordered_map>

namespace propscope {

/// The network facts of a project's code by the class and property that they concern. Get it from Project::derived.
class NetworkIndex {
public:
    template <typename Fact>
    using Facts = std::vector<Located<Fact>>;

    /// What the functions of one class do.
    struct ClassFacts {
        std::optional<Located<fact::ReplicationList>> list;
        /// The entries of that list, by property name.
        std::unordered_map<Text, Facts<fact::Registration>> entries;
        /// By target: empty for the object itself.
        std::unordered_map<Text, Facts<fact::ReplicationSwitch>> switches;
        /// It marks some property dirty that it does not name.
        bool marksAnyDirty = false;
    };

    explicit NetworkIndex(const Project& project);

    const ClassFacts& of(const Type& type) const;
    std::span<const Located<fact::ReplicationMacro>> macrosNaming(const Property& property) const;
    std::span<const Located<fact::UnmarkedWrite>> unmarkedWritesOf(const Property& property) const;
    /// Some macro names it outside its own class's list: in a helper, or in a subclass.
    bool isRegisteredElsewhere(const Property& property) const { return m_registered.contains(&property); }
    /// A replicated property of the project that holds the struct, at any depth. Null if there is none.
    const Property* replicatedHolderOf(const Type& held) const;
    /// The undamaged .cpp file that defines a constructor of the class or has its header's name. Null if none was read.
    const SourceFile* sourceFileOf(const Type& type) const;

private:
    void indexCode();
    void indexHolders();

    const Project& m_project;
    std::unordered_map<const Type*, ClassFacts> m_classes;
    std::unordered_map<const Property*, Facts<fact::ReplicationMacro>> m_macros;
    std::unordered_map<const Property*, Facts<fact::UnmarkedWrite>> m_writes;
    std::unordered_map<const Type*, const Property*> m_holders;
    std::set<const Property*> m_registered;
    /// By module and name without folder or ending.
    std::map<std::pair<Text, Text>, const SourceFile*> m_sourceFiles;
};

} // namespace propscope
