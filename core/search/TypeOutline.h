#pragma once

#include "core/model/Project.h"

#include <unordered_map>

namespace propscope {

enum class Grouping : std::uint8_t { Module, Inheritance };

inline constexpr int kNoNode = -1;

struct OutlineNode {
    /// Siblings are ordered by kind, then by name. An Ancestor is a parent from outside the branch, such as AActor
    /// among the project's types, and stands for what derives from it.
    enum class Kind : std::uint8_t { Project, Engine, Module, Ancestor, Type, Blueprints, Structs, OtherTypes };

    Kind kind = Kind::Type;
    Text name;
    /// Set for a Type, and for an Ancestor that was found.
    const Type* type = nullptr;
    int parent = kNoNode;
    /// One past the last descendant.
    int end = 0;
};

/// The built-in engine types far outnumber a project's own, and listing them means linking them all.
enum class BuiltInTypes : std::uint8_t { Listed, LeftOut };

/// The tree of types in preorder, so that a subtree is a range. Node 0 is the project.
class TypeOutline {
public:
    TypeOutline(const Project& project, Grouping grouping, BuiltInTypes builtIn = BuiltInTypes::Listed);
    /// `project` has the same types as that of `earlier`.
    TypeOutline(const Project& project, const TypeOutline& earlier);

    std::span<const OutlineNode> nodes() const { return m_nodes; }
    /// Names a node in a way that outlasts a reload. A type has the same key under both groupings.
    std::string keyOf(int node) const;
    int find(const std::string& key) const;
    /// kNoNode for a type that was left out.
    int nodeOf(const Type& type) const { return m_lookup->typeNodes[m_project->indexOf(type)]; }

private:
    struct Lookup {
        std::vector<int> typeNodes;
        /// Types are many, and are found through the project instead.
        std::unordered_map<std::string, int> folderKeys;
        Pool folderNames;
    };

    const Project* m_project;
    std::vector<OutlineNode> m_nodes;
    std::shared_ptr<const Lookup> m_lookup;
};

/// Ignores the case of ASCII letters, except to break a tie.
bool comesFirstAlphabetically(Text a, Text b);

} // namespace propscope
