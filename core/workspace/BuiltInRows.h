#pragma once

#include "core/workspace/PropertyRow.h"

#include <mutex>

namespace propscope {

/// The rows of the built-in engine types. They far outnumber a project's own and are seldom shown, so each type's are
/// judged when first asked for, from any thread.
class BuiltInRows {
public:
    explicit BuiltInRows(const Project& project) : m_project(&project) {}

    std::span<const PropertyRow> of(const Type& type) const;

private:
    void layOut() const;

    const Project* m_project;
    mutable std::once_flag m_isLaidOut;
    mutable std::vector<PropertyRow> m_rows;
    /// These two are by type.
    mutable std::vector<std::size_t> m_firstRows;
    mutable std::vector<std::once_flag> m_isJudged;
};

} // namespace propscope
