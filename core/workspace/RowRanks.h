#pragma once

#include "core/workspace/PropertyRow.h"

namespace propscope {

/// The texts that rows are sorted by, in alphabetical order. A row's ranks are positions in them.
class RowRanks {
public:
    /// Ranks the rows at `unranked`. The others have their ranks from this object, and keep their order.
    void rank(std::span<PropertyRow> rows, std::span<const std::size_t> unranked, int jobs);
    /// Copies of a ranked row's texts.
    Text nameOf(const PropertyRow& row) const { return m_columns[0]->texts[row.ranks.name]; }
    Text typeNameOf(const PropertyRow& row) const { return m_columns[1]->texts[row.ranks.type]; }

    /// Of one column. A text stays when its last row is gone, which does no harm.
    struct Alphabet {
        std::vector<Text> texts;
        Pool pool;
    };

private:
    std::array<std::shared_ptr<const Alphabet>, 3> m_columns;
};

/// Sets the ranks, which compare only among these rows.
void rankRows(std::span<PropertyRow> rows, int jobs);

} // namespace propscope
