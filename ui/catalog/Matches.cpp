#include "ui/catalog/Matches.h"

#include "core/model/Parallel.h"

#include <numeric>

namespace propscope::ui {

bool RowFilter::accepts(const PropertyRow& row) const
{
    return (row.reflected || showsPlainMembers) &&
           (query.empty() || query.matches(*row.object, *row.property, row.verdicts));
}

Matches::Matches(CatalogPtr catalog, RowFilter filter)
    : m_catalog(std::move(catalog)), m_filter(std::move(filter)), m_accepted(m_catalog->rows().size()),
      m_counts(m_catalog->project()->types().size())
{
    constexpr std::size_t typesPerBatch = 2048;
    const std::span<const Type> types = m_catalog->project()->types();
    const PropertyRow* firstRow = m_catalog->rows().data();
    forEachInParallel((types.size() + typesPerBatch - 1) / typesPerBatch, 0, [&](std::size_t batch) {
        const std::size_t end = std::min(types.size(), (batch + 1) * typesPerBatch);
        for (std::size_t type = batch * typesPerBatch; type < end; ++type) {
            for (const PropertyRow& row : m_catalog->rowsOf(types[type])) {
                if (m_filter.accepts(row)) {
                    m_accepted[&row - firstRow] = 1;
                    ++m_counts[type];
                }
            }
        }
    });
}

int Matches::countInProject() const
{
    return std::accumulate(m_counts.begin(), m_counts.begin() + std::ssize(m_catalog->project()->projectTypes()), 0);
}

bool Matches::findsByName(Text typeName) const
{
    const auto same = [](char a, char b) { return asciiLower(a) == asciiLower(b); };
    return !std::ranges::search(typeName, trimmed(m_filter.query.text()), same).empty();
}

} // namespace propscope::ui
