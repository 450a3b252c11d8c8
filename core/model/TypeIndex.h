#pragma once

#include "core/model/NameChains.h"
#include "core/model/Project.h"

#include <mutex>
#include <unordered_map>

namespace propscope {

/// Finds types by C++ name or object path.
class TypeIndex {
public:
    /// `sameNames` is the index of types that have the same names and files, in the same order.
    TypeIndex(std::span<const Type> types, const StockTypes& stock, const Redirects& redirects,
              const TypeIndex* sameNames = nullptr);

    bool sharesNamesWith(const TypeIndex& other) const { return m_names == other.m_names; }
    /// `expected` settles an object path, which has no prefix to tell a class from a struct of the same name.
    const Type* find(Text name, const SourceFile* from, ValueKind expected = ValueKind::Unresolved) const;
    std::vector<const Type*> allNamed(Text name) const;
    /// Whether an installed engine describes the type of that name.
    bool hidesBuiltIn(Text name) const;
    /// Whether later types, but no earlier one, have its name.
    bool isFirstNamesake(const Type& type) const;
    /// The types must be fully linked.
    std::span<const Property* const> referencesTo(const Type& type) const;
    std::span<const Property* const> holdersOf(const Type& type) const;

private:
    struct Names {
        explicit Names(std::span<const Type> types);

        NameChains chains;
        /// All the types of a name that several have, under the first of them.
        std::unordered_map<NameChains::Position, std::vector<NameChains::Position>> namesakes;
        std::unordered_map<std::string, std::size_t> byPackage;
    };

    const Type* builtIn(Text name) const;
    const Type* nearest(Text name, const SourceFile* from) const;
    const Type* nearestAmong(std::span<const NameChains::Position> namesakes, const SourceFile& from) const;
    const Type* findScriptPath(Text module, Text name, const SourceFile* from, ValueKind expected) const;
    const Type* findAsset(Text package, Text name) const;

    std::span<const Type> m_types;
    const StockTypes* m_stock;
    const Redirects* m_redirects;
    std::shared_ptr<const Names> m_names;
    const NameChains& m_chains;
    /// Built on first use, since few rules ask.
    mutable std::once_flag m_referencesBuilt;
    mutable std::unordered_map<const Type*, std::vector<const Property*>> m_references;
    mutable std::once_flag m_holdersBuilt;
    mutable std::unordered_map<const Type*, std::vector<const Property*>> m_holders;
};

/// "Actor" of /Script/Engine.Actor, "BP_Door" of /Game/BP_Door.BP_Door_C. A C++ name stays as it is.
Text shortNameOf(Text nameOrPath);

std::vector<Text> namesOf(std::span<const Type> types);

} // namespace propscope
