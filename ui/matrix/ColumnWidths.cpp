#include "ui/matrix/ColumnWidths.h"

#include "ui/widgets/Metrics.h"

#include <QFontMetrics>

#include <algorithm>
#include <numeric>

namespace propscope::ui {
namespace {

/// In heights of a line of text.
struct WidthRange {
    int least = 0;
    int most = 0;
};

WidthRange widthRangeOf(MatrixColumn::Kind kind)
{
    switch (kind) {
    case MatrixColumn::Kind::Name: return {13, 28};
    case MatrixColumn::Kind::Owner: return {9, 20};
    case MatrixColumn::Kind::Type: return {5, 20};
    case MatrixColumn::Kind::Condition: return {8, 12};
    default: return {5, 16};
    }
}

int uprightWidth(const MatrixColumn& column, const QFont& font)
{
    const QFontMetrics metrics(smallFont(font));
    return std::max(metrics.size(0, uprightTitle(column)).width() + 2 * kCellPadding, 3 * metrics.height());
}

int sumOf(const std::vector<int>& widths)
{
    return std::accumulate(widths.begin(), widths.end(), 0);
}

/// The least that each column can do with.
ColumnWidths leastWidths(std::span<const MatrixColumn> columns, bool slanted, const WidthsByKind& dragged,
                         const QFont& font)
{
    const QFontMetrics metrics(font);
    ColumnWidths result{.slanted = slanted};
    for (const MatrixColumn& column : columns) {
        if (const auto own = dragged.find(column.kind); own != dragged.end())
            result.widths.push_back(own->second);
        else if (column.isText())
            result.widths.push_back(widthRangeOf(column.kind).least * metrics.height());
        else
            result.widths.push_back(slanted ? slantedColumnWidth(metrics) : uprightWidth(column, font));
    }
    if (slanted && !columns.back().isText())
        result.widths.back() += slantedTitleRise(font) - slantedColumnWidth(metrics) / 2;
    return result;
}

/// Slanted titles are easier to read with some air between them.
void spreadMarks(std::span<const MatrixColumn> columns, int spare, int most, std::vector<int>& widths)
{
    const auto marks = static_cast<int>(std::ssize(columns) - std::ranges::count_if(columns, &MatrixColumn::isText));
    for (std::size_t index = 0; index < columns.size(); ++index)
        widths[index] += columns[index].isText() ? 0 : std::clamp(spare / marks, 0, most);
}

} // namespace

QString uprightTitle(const MatrixColumn& column)
{
    QString title = column.label();
    const auto offCentre = [&title](qsizetype index) { return std::abs(2 * index + 1 - title.size()); };
    qsizetype best = title.indexOf(u' ');
    for (qsizetype space = best; space >= 0; space = title.indexOf(u' ', space + 1))
        best = offCentre(space) <= offCentre(best) ? space : best;
    return best < 0 ? title : title.replace(best, 1, u'\n');
}

int slantedColumnWidth(const QFontMetrics& metrics)
{
    return listRowHeight(metrics) + 2;
}

int slantedTitleRise(const QFont& font)
{
    return 5 * QFontMetrics(font).height() + kCellPadding;
}

ColumnWidths shareWidth(std::span<const MatrixColumn> columns, int room, const WidthsByKind& wanted,
                        const WidthsByKind& dragged, const QFont& font)
{
    const int unit = QFontMetrics(font).height();
    const auto type = std::ranges::find(columns, MatrixColumn::Kind::Type, &MatrixColumn::kind);
    const bool typeGivesWay = type != columns.end() && !dragged.contains(type->kind);
    const std::size_t typeIndex = static_cast<std::size_t>(type - columns.begin());

    // The titles go by the window and not by the contents, so that the header keeps its height from type to type.
    ColumnWidths result = leastWidths(columns, false, dragged, font);
    if (sumOf(result.widths) - (typeGivesWay ? result.widths[typeIndex] : 0) > room && !columns.back().isText())
        result = leastWidths(columns, true, dragged, font);
    std::vector<int>& widths = result.widths;

    const auto shortfallOf = [&](std::size_t index) {
        const MatrixColumn& column = columns[index];
        if (!column.isText() || dragged.contains(column.kind) || widths[index] == 0)
            return 0;
        const int most = widthRangeOf(column.kind).most * unit;
        const auto measured = wanted.find(column.kind);
        return std::max(0, (measured == wanted.end() ? most : std::min(most, measured->second)) - widths[index]);
    };
    // Up to three eighths of the room the names come first, even if the last marks must then be scrolled to.
    widths[0] += std::clamp(room * 3 / 8 - widths[0], 0, shortfallOf(0));
    if (typeGivesWay && sumOf(widths) > room)
        widths[typeIndex] = 0;
    if (!result.slanted && !dragged.contains(MatrixColumn::Kind::Name))
        widths[0] = std::max(widthRangeOf(columns[0].kind).least * unit, widths[0] - std::max(0, sumOf(widths) - room));

    if (wanted.contains(MatrixColumn::Kind::Name))
        widths[0] += std::clamp(room - sumOf(widths), 0, shortfallOf(0));

    int shortfall = 0;
    for (std::size_t index = 0; index < columns.size(); ++index)
        shortfall += shortfallOf(index);
    const int spare = std::clamp(room - sumOf(widths), 0, shortfall);
    for (std::size_t index = 0; index < columns.size() && spare > 0; ++index)
        widths[index] += shortfallOf(index) * spare / shortfall;
    if (result.slanted)
        spreadMarks(columns, room - sumOf(widths), unit * 3 / 4, widths);
    return result;
}

} // namespace propscope::ui
