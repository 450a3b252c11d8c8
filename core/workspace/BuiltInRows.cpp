#include "core/workspace/BuiltInRows.h"

#include "core/model/stock/StockTypes.h"
#include "core/workspace/RowRanks.h"

namespace propscope {

std::span<const PropertyRow> BuiltInRows::of(const Type& type) const
{
    std::call_once(m_isLaidOut, [this] { layOut(); });
    const std::size_t position = m_project->stockTypes().positionOf(type);
    const std::span<PropertyRow> rows = std::span(m_rows).subspan(m_firstRows[position], type.properties.size());
    std::call_once(m_isJudged[position], [&] {
        for (PropertyRow& row : rows) {
            const SortRanks ranks = row.ranks;
            row = judgedRow(*m_project, {&type, {row.property}});
            row.ranks = ranks;
        }
    });
    return rows;
}

void BuiltInRows::layOut() const
{
    for (const Type& type : m_project->stockTypes().all()) {
        m_firstRows.push_back(m_rows.size());
        for (const Property& property : type.properties)
            m_rows.push_back({.object = &type, .property = &property, .owner = &type, .name = property.name()});
    }
    m_isJudged = std::vector<std::once_flag>(m_firstRows.size());
    rankRows(m_rows, 0);
}

} // namespace propscope
