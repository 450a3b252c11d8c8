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

/// The tree of types in preorder, so that a subtree is a range. Node 0 is the project.
class TypeOutline {
public:
    /// The built-in engine's branch is most of the work, and is copied from `earlier` if that has the same.
    TypeOutline(const Project& project, Grouping grouping, const TypeOutline* earlier = nullptr);

    std::span<const OutlineNode> nodes() const { return m_nodes; }
    /// Names a node in a way that outlasts a reload. A type has the same key under both groupings.
    std::string keyOf(int node) const;
    int find(const std::string& key) const;
    int nodeOf(const Type& type) const { return m_typeNodes[m_project->indexOf(type)]; }

private:
    void copyEngineBranch(const TypeOutline& earlier);

    const Project* m_project;
    std::vector<const Type*> m_engineTypes;
    std::vector<OutlineNode> m_nodes;
    std::vector<int> m_typeNodes;
    /// Types are many, and are found through the project instead.
    std::unordered_map<std::string, int> m_folderKeys;
};

/// Ignores the case of ASCII letters, except to break a tie.
bool comesFirstAlphabetically(Text a, Text b);

} // namespace propscope
