#pragma once

#include "core/model/TypeIndex.h"
#include "core/model/stock/StockTable.h"

#include <atomic>
#include <mutex>

namespace propscope {

/// The stock engine's types from the embedded tables. A type is linked when it is first asked for, with all that it
/// points to, and never changes afterwards. All Projects and threads share them.
class StockTypes {
public:
    /// Those of 4.27 for UE 4, and of 5.6 for UE 5.
    static const StockTypes& of(EngineVersion version);

    /// The release that the tables describe.
    EngineVersion release() const { return m_release; }
    std::span<const Text> names() const { return m_names.names(); }
    const Type* find(Text name) const;
    const Type& at(std::size_t position) const;
    /// See StockTable.
    std::vector<Text> namesShownToBlueprints() const { return m_table.namesShownToBlueprints(); }
    std::vector<Text> ownersOfFunction(Text name) const { return m_table.ownersOfFunction(name); }
    /// Links every type, which takes a few hundredths of a second the first time.
    std::span<const Type> all() const;
    std::size_t positionOf(const Type& type) const { return static_cast<std::size_t>(&type - m_types.data()); }

private:
    StockTypes(EngineVersion release, PropertyFlags absentFlags);

    void link(std::size_t wanted) const;
    const Type* declared(Text name) const;
    void declare(std::size_t position) const;
    void linkMembers(Type& type) const;

    EngineVersion m_release;
    /// Flags in the tables that the wanted version does not have yet.
    PropertyFlags m_absentFlags;
    StockTable m_table;
    NameChains m_names;
    SourceFile m_file;

    /// Set once a type and all that it reaches may be read without the mutex, which guards everything below.
    mutable std::vector<std::atomic<bool>> m_isLinked;
    mutable std::mutex m_mutex;
    mutable std::vector<Type> m_types;
    /// Declared, and waiting for their members.
    mutable std::vector<std::size_t> m_pending;
    mutable Pool m_pool;
};

} // namespace propscope
