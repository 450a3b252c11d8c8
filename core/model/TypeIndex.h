#pragma once

#include "core/model/Project.h"

#include <mutex>
#include <unordered_map>

namespace propscope {

/// Chains together the items of a list that share a name, in list order. Flat, since it is built at every load.
class NameChains {
public:
    using Position = std::uint32_t;
    static constexpr Position kEnd = ~Position{0};

    explicit NameChains(std::vector<Text> names);

    std::span<const Text> names() const { return m_names; }
    Position first(Text name) const { return m_slots[slotOf(name)]; }
    Position next(Position position) const { return m_next[position]; }
    bool isFirstOfSeveral(Position position) const { return m_next[position] != kEnd && !m_hasEarlier[position]; }

private:
    std::size_t slotOf(Text name) const;

    std::vector<Text> m_names;
    Pool m_nameCopies;
    std::vector<Position> m_slots;
    std::vector<Position> m_next;
    std::vector<bool> m_hasEarlier;
};

/// Finds types by C++ name or object path.
class TypeIndex {
public:
    TypeIndex(std::span<const Type> types, const StockTypes& stock, const Redirects& redirects);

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
    const Type* builtIn(Text name) const;
    const Type* nearest(Text name, const SourceFile* from) const;
    const Type* findScriptPath(Text module, Text name, const SourceFile* from, ValueKind expected) const;
    const Type* findAsset(Text package, Text name) const;

    std::span<const Type> m_types;
    const StockTypes* m_stock;
    const Redirects* m_redirects;
    NameChains m_chains;
    std::unordered_map<std::string, const Type*> m_byPackage;
    /// Built on first use, since few rules ask.
    mutable std::once_flag m_referencesBuilt;
    mutable std::unordered_map<const Type*, std::vector<const Property*>> m_references;
    mutable std::once_flag m_holdersBuilt;
    mutable std::unordered_map<const Type*, std::vector<const Property*>> m_holders;
};

/// "Actor" of /Script/Engine.Actor, "BP_Door" of /Game/BP_Door.BP_Door_C. A C++ name stays as it is.
Text shortNameOf(Text nameOrPath);

} // namespace propscope
