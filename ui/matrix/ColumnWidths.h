#pragma once

#include "ui/matrix/MatrixColumn.h"

#include <map>
#include <span>

class QFont;
class QFontMetrics;

namespace propscope::ui {

using WidthsByKind = std::map<MatrixColumn::Kind, int>;

struct ColumnWidths {
    /// Zero for a column that gave way.
    std::vector<int> widths;
    /// The titles of the narrow columns have no room to stand upright.
    bool slanted = false;
};

/// Shares out the room: names first, then the marks, then the other text. `wanted` holds the widths of the longest
/// texts, where they are known, and `dragged` those that the user has set.
ColumnWidths shareWidth(std::span<const MatrixColumn> columns, int room, const WidthsByKind& wanted,
                        const WidthsByKind& dragged, const QFont& font);

/// The title on one line, or broken at the space nearest to its middle.
QString uprightTitle(const MatrixColumn& column);
/// The least for a column under a slanted title. The last column is wider, so that the last title has room to lean.
int slantedColumnWidth(const QFontMetrics& metrics);
/// How far a slanted title may rise, and so how far it leans.
int slantedTitleRise(const QFont& font);

} // namespace propscope::ui
