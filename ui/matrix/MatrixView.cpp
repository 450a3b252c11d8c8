#include "ui/matrix/MatrixView.h"

#include "core/base/QtText.h"
#include "ui/matrix/MatrixDelegate.h"
#include "ui/widgets/Metrics.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

#include <algorithm>

namespace propscope::ui {
namespace {

/// A longer list is taken to hold long names.
constexpr int kMostLinesMeasured = 400;

constexpr MatrixColumn::Kind kDraggableKinds[] = {MatrixColumn::Kind::Name, MatrixColumn::Kind::Type,
                                                  MatrixColumn::Kind::Owner, MatrixColumn::Kind::Default,
                                                  MatrixColumn::Kind::Condition};

/// Measuring text is slow, so only the cells with the most characters are measured.
std::vector<QModelIndex> longestCells(const MatrixModel& model, int section)
{
    constexpr std::size_t most = 5;
    std::vector<std::pair<qsizetype, int>> lengths;
    for (int line = 0; line < model.rowCount(); ++line) {
        const PropertyRow& row = model.rowAt(line);
        const int beside = section > 0 ? 0 : 2 * row.depth() + (row.isHeading() || !row.reflected ? 5 : 0);
        lengths.emplace_back(model.textAt(row, model.columns()[section]).size() + beside, line);
    }
    std::ranges::sort(lengths, std::greater());
    std::vector<QModelIndex> cells;
    for (const auto& [length, line] : std::span(lengths).first(std::min(most, lengths.size())))
        cells.push_back(model.index(line, section));
    return cells;
}

QString widthKeyOf(MatrixColumn::Kind kind)
{
    return "columns/" + MatrixColumn{kind}.id() + "Width";
}

} // namespace

MatrixView::MatrixView(MatrixModel& model, QWidget* parent) : PinnedTable(model, parent), m_model(&model)
{
    setObjectName("matrix");
    setAccessibleName(tr("Properties"));
    names().viewport()->installEventFilter(this);
    connect(this, &PinnedTable::headerClicked, this, &MatrixView::cycleOrder);
    connect(this, &QTableView::doubleClicked, this, &MatrixView::followTypeLink);
    for (QTableView* view : {static_cast<QTableView*>(this), &names()}) {
        connect(view, &QTableView::clicked, this, &MatrixView::announce);
        connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint& position) {
            if (currentRow())
                emit rowMenuRequested(view->viewport()->mapToGlobal(position));
        });
    }
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!m_adjusting && m_model->columns()[section].isText())
            m_draggedWidths[m_model->columns()[section].kind] = width;
    });
}

void MatrixView::change(Scroll scroll, const std::function<void()>& edit)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const int topLine = scroll == Scroll::Keep ? rowAt(0) : -1;
    const std::optional<RowKey> top = topLine < 0 ? std::nullopt : std::optional(RowKey::of(m_model->rowAt(topLine)));
    const int sideways = horizontalScrollBar()->value();
    int down = scroll == Scroll::Keep ? verticalScrollBar()->value() : 0;

    const int currentLine = currentIndex().row();
    const bool currentInView = scroll == Scroll::Keep && isInView(currentIndex());
    const int headerHeight = horizontalHeader()->height();
    edit();
    measureTexts();
    applyWidths();
    doItemsLayout();
    if (const auto line = m_wantedRow ? m_model->rows().find(*m_wantedRow, currentLine) : std::nullopt)
        makeCurrent(m_model->index(*line, m_model->sectionOf(m_wantedColumn).value_or(0)));
    // At the very top, new rows should come into view rather than push the view down.
    if (const auto line = top && down > 0 ? m_model->rows().find(*top, topLine) : std::nullopt)
        down += (*line - topLine) * verticalHeader()->defaultSectionSize();
    verticalScrollBar()->setValue(down);
    horizontalScrollBar()->setValue(sideways);
    if (currentInView && horizontalHeader()->height() != headerHeight)
        scrollTo(currentIndex().siblingAtColumn(0));
}

bool MatrixView::choose(const RowKey& key)
{
    const std::optional<int> line = m_model->rows().find(key);
    if (!line)
        return false;
    const QModelIndex index = m_model->index(*line, 0);
    const ScrollHint hint = isInView(index) ? EnsureVisible : PositionAtCenter;
    {
        const QScopedValueRollback adjusting(m_adjusting, true);
        makeCurrent(index);
    }
    scrollTo(index, hint);
    announce(index);
    return true;
}

bool MatrixView::isInView(const QModelIndex& index) const
{
    return index.isValid() && viewport()->rect().contains(0, visualRect(index).center().y());
}

void MatrixView::paintEvent(QPaintEvent* event)
{
    // The rows run on to the edge of the view, past the last column.
    const int end = horizontalHeader()->length() - horizontalOffset();
    if (const int first = rowAt(0); first >= 0 && end < viewport()->width()) {
        QPainter painter(viewport());
        for (int line = first; line < m_model->rowCount() && rowViewportPosition(line) < viewport()->height(); ++line) {
            const bool selected = selectionModel()->isSelected(m_model->index(line, 0));
            painter.fillRect(end, rowViewportPosition(line), viewport()->width() - end, rowHeight(line),
                             MatrixDelegate::backgroundOf(m_model->rowAt(line), line, selected, palette()));
        }
    }
    PinnedTable::paintEvent(event);
}

void MatrixView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    PinnedTable::selectionChanged(selected, deselected);
    const int end = horizontalHeader()->length() - horizontalOffset();
    viewport()->update(end, 0, std::max(0, viewport()->width() - end), viewport()->height());
}

void MatrixView::makeCurrent(const QModelIndex& index)
{
    // The view's own setCurrentIndex would extend the selection while Ctrl or Shift is down.
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

std::vector<int> MatrixView::selectedLines() const
{
    std::vector<int> lines;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line)
            lines.push_back(line);
    }
    std::ranges::sort(lines);
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

void MatrixView::copyTable() const
{
    QGuiApplication::clipboard()->setText(m_model->tableText(selectedLines()));
}

void MatrixView::copySubject() const
{
    if (const PropertyRow* row = currentRow())
        QGuiApplication::clipboard()->setText(
            toQString(row->isHeading() ? Text(row->name) : Text(row->subject().name())));
}

bool MatrixView::followTypeLink(const QModelIndex& index)
{
    const PropertyRow& row = m_model->rowAt(index.row());
    const MatrixColumn::Kind kind = m_model->columns()[index.column()].kind;
    const Type* type = kind == MatrixColumn::Kind::Owner ? row.owner : nullptr;
    if (kind == MatrixColumn::Kind::Type && !row.isHeading())
        type = row.property->type.value.target;
    if (type)
        emit typeRequested(*type);
    return type != nullptr;
}

const PropertyRow* MatrixView::currentRow() const
{
    return selectionModel()->hasSelection() && currentIndex().isValid() ? &m_model->rowAt(currentIndex().row())
                                                                        : nullptr;
}

void MatrixView::cycleOrder(int section)
{
    if (section < 0 || !m_model->canSortBy(m_model->columns()[section]))
        return;
    std::optional<MatrixOrder> order = m_model->rows().order();
    const MatrixColumn column = m_model->columns()[section];
    if (!order || order->column != column)
        order = MatrixOrder{column};
    else if (!order->reversed)
        order->reversed = true;
    else
        order.reset();
    change(Scroll::ToTop, [&] { m_model->setOrder(order); });
}

void MatrixView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    PinnedTable::currentChanged(current, previous);
    if (!m_adjusting)
        announce(current);
}

void MatrixView::announce(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    m_wantedRow = RowKey::of(m_model->rowAt(index.row()));
    m_wantedColumn = m_model->columns()[index.column()];
    emit cellChosen(m_model->rowAt(index.row()), m_wantedColumn);
}

void MatrixView::focusInEvent(QFocusEvent* event)
{
    // A table would make its first row current on any focus, so that returning to the window changed the selection.
    const bool byKeyboard = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (int line = rowAt(0); byKeyboard && !currentIndex().isValid() && line >= 0) {
        if (m_model->rowAt(line).isHeading() && m_model->rows().isUnfolded(m_model->rowAt(line)))
            ++line;
        makeCurrent(m_model->index(line, 0));
    }
    viewport()->update();
}

void MatrixView::keyPressEvent(QKeyEvent* event)
{
    const PropertyRow* row = currentRow();
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (row && enters && followTypeLink(currentIndex()))
        return;
    if (row && event->matches(QKeySequence::Copy) && selectedLines().size() > 1)
        copyTable();
    else if (row && event->matches(QKeySequence::Copy))
        copySubject();
    else if (event->key() == Qt::Key_S && event->modifiers() == Qt::AltModifier)
        cycleOrder(currentIndex().column());
    else if (!row || !handleFoldKey(event->key()))
        PinnedTable::keyPressEvent(event);
}

bool MatrixView::handleFoldKey(int key)
{
    const int line = currentIndex().row();
    const PropertyRow& row = m_model->rowAt(line);
    const bool onName = currentIndex().column() == 0;
    const bool unfolded = row.expandable && m_model->rows().isUnfolded(row);
    const bool opens = key == Qt::Key_Plus || (key == Qt::Key_Right && onName);
    const bool closes = key == Qt::Key_Minus || (key == Qt::Key_Left && onName);
    const bool toggles = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (row.expandable && (toggles || (unfolded ? closes : opens))) {
        setUnfolded(line, !unfolded);
        return true;
    }
    return closes && row.parent && choose(RowKey::of(*row.parent));
}

void MatrixView::setUnfolded(int line, bool unfolded)
{
    const bool hadRow = currentRow() != nullptr;
    change(Scroll::Keep, [&] { m_model->setUnfolded(line, unfolded); });
    if (hadRow && !currentRow())
        choose(RowKey::of(m_model->rowAt(line)));
}

bool MatrixView::eventFilter(QObject* watched, QEvent* event)
{
    const bool twice = event->type() == QEvent::MouseButtonDblClick;
    if (watched != names().viewport() || (!twice && event->type() != QEvent::MouseButtonPress))
        return PinnedTable::eventFilter(watched, event);
    setFocus(Qt::MouseFocusReason);
    const auto* click = static_cast<QMouseEvent*>(event);
    const QModelIndex index = names().indexAt(click->position().toPoint());
    if (!index.isValid() || click->button() != Qt::LeftButton)
        return false;
    const PropertyRow& row = m_model->rowAt(index.row());
    const QRect arrow = MatrixDelegate::foldArea(names().visualRect(index), row).adjusted(-3, 0, 3, 0);
    if (!row.expandable || !(twice || row.isHeading() || arrow.contains(click->position().toPoint())))
        return false;
    setUnfolded(index.row(), !m_model->rows().isUnfolded(row));
    return true;
}

void MatrixView::resizeEvent(QResizeEvent* event)
{
    PinnedTable::resizeEvent(event);
    applyWidths();
}

void MatrixView::measureTexts()
{
    const MatchesPtr& matches = m_model->rows().matches();
    const bool isOneType = m_model->rows().scope().isOneType;
    if (std::exchange(m_measuredOneType, isOneType) == isOneType && matches && matches->filter().isSearch())
        return;
    m_textWidths.clear();
    if (m_model->rowCount() > kMostLinesMeasured || (matches && matches->filter().isSearch()))
        return;
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const MatrixColumn::Kind kind = m_model->columns()[section].kind;
        if (kind > MatrixColumn::Kind::Owner)
            continue;
        for (const QModelIndex& index : longestCells(*m_model, section))
            m_textWidths[kind] = std::max(m_textWidths[kind], itemDelegate()->sizeHint(option, index).width());
    }
}

void MatrixView::applyWidths()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const ColumnWidths shared = shareWidth(m_model->columns(), room, m_textWidths, m_draggedWidths, font());
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const bool isText = m_model->columns()[section].isText();
        horizontalHeader()->setSectionResizeMode(section, isText ? QHeaderView::Interactive : QHeaderView::Fixed);
        setColumnHidden(section, shared.widths[section] == 0);
        if (shared.widths[section] > 0)
            setColumnWidth(section, shared.widths[section]);
    }
    names().setColumnWidth(0, columnWidth(0));
    setSlanted(shared.slanted);
}

void MatrixView::loadWidths(const QSettings& settings)
{
    m_draggedWidths.clear();
    for (const MatrixColumn::Kind kind : kDraggableKinds) {
        if (const int width = settings.value(widthKeyOf(kind)).toInt(); width > 0)
            m_draggedWidths[kind] = width;
    }
    applyWidths();
}

void MatrixView::saveWidths(QSettings& settings) const
{
    for (const MatrixColumn::Kind kind : kDraggableKinds)
        settings.setValue(widthKeyOf(kind), m_draggedWidths.contains(kind) ? m_draggedWidths.at(kind) : 0);
}

void MatrixView::resetWidths()
{
    m_draggedWidths.clear();
    applyWidths();
}

} // namespace propscope::ui
