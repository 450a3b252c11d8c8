#include "ui/matrix/MatrixView.h"

#include "core/base/QtText.h"
#include "ui/matrix/MatrixDelegate.h"
#include "ui/widgets/Metrics.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace propscope::ui {
namespace {

constexpr const char* kWidthKeys[] = {"columns/nameWidth", "columns/typeWidth", "columns/ownerWidth"};

} // namespace

MatrixView::MatrixView(MatrixModel& model, QWidget* parent) : PinnedTable(model, parent), m_model(&model)
{
    setObjectName("matrix");
    setAccessibleName(tr("Properties"));
    names().viewport()->installEventFilter(this);
    connect(this, &PinnedTable::headerClicked, this, &MatrixView::cycleOrder);
    for (QTableView* view : {static_cast<QTableView*>(this), &names()})
        connect(view, &QTableView::clicked, this, &MatrixView::announce);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!m_adjusting && m_model->columns()[section].isText())
            m_draggedWidths[std::to_underlying(m_model->columns()[section].kind)] = width;
    });
}

void MatrixView::change(Scroll scroll, const std::function<void()>& edit)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    const int topLine = scroll == Scroll::Keep ? rowAt(0) : -1;
    const std::optional<RowKey> top = topLine < 0 ? std::nullopt : std::optional(RowKey::of(m_model->rowAt(topLine)));
    const int sideways = horizontalScrollBar()->value();
    int down = scroll == Scroll::Keep ? verticalScrollBar()->value() : 0;

    edit();
    applyWidths();
    doItemsLayout();
    if (const auto line = m_wantedRow ? m_model->rows().find(*m_wantedRow) : std::nullopt)
        setCurrentIndex(m_model->index(*line, m_model->sectionOf(m_wantedColumn).value_or(0)));
    // At the very top, new rows should come into view rather than push the view down.
    if (const auto line = top && down > 0 ? m_model->rows().find(*top) : std::nullopt)
        down += (*line - topLine) * verticalHeader()->defaultSectionSize();
    verticalScrollBar()->setValue(down);
    horizontalScrollBar()->setValue(sideways);
}

bool MatrixView::choose(const RowKey& key)
{
    const std::optional<int> line = m_model->rows().find(key);
    if (!line)
        return false;
    const QModelIndex index = m_model->index(*line, 0);
    {
        const QScopedValueRollback adjusting(m_adjusting, true);
        setCurrentIndex(index);
    }
    scrollTo(index);
    announce(index);
    return true;
}

const PropertyRow* MatrixView::currentRow() const
{
    return selectionModel()->hasSelection() && currentIndex().isValid() ? &m_model->rowAt(currentIndex().row())
                                                                        : nullptr;
}

void MatrixView::cycleOrder(int section)
{
    if (section < 0)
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
    if (byKeyboard && !currentIndex().isValid())
        setCurrentIndex(m_model->index(rowAt(0), 0));
    viewport()->update();
}

void MatrixView::keyPressEvent(QKeyEvent* event)
{
    const PropertyRow* row = currentRow();
    if (row && event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(
            toQString(row->isHeading() ? Text(row->name) : Text(row->subject().name())));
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
    change(Scroll::Keep, [&] { m_model->setUnfolded(line, unfolded); });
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

int MatrixView::widthOf(const MatrixColumn& column) const
{
    const int unit = fontMetrics().height();
    if (!column.isText())
        return listRowHeight(fontMetrics()) - (column.kind == MatrixColumn::Kind::Flag ? 2 : 0);
    if (const int dragged = m_draggedWidths[std::to_underlying(column.kind)]; dragged > 0)
        return dragged;
    // By the window and not by the contents, so that the columns stand still while the user types.
    if (column.kind == MatrixColumn::Kind::Name)
        return std::clamp(width() * 22 / 100, 12 * unit, 19 * unit);
    if (m_model->sectionOf({MatrixColumn::Kind::Owner}))
        return std::clamp(width() * 17 / 100, 8 * unit, 16 * unit);
    return std::clamp(width() * 45 / 100 - 15 * unit, 8 * unit, 22 * unit);
}

bool MatrixView::stretches(const MatrixColumn& column) const
{
    return column.isText() && m_draggedWidths[std::to_underlying(column.kind)] == 0;
}

int MatrixView::spareWidthOfAColumn() const
{
    int spare = width() - verticalScrollBar()->sizeHint().width();
    int takers = 0;
    for (const MatrixColumn& column : m_model->columns()) {
        spare -= widthOf(column);
        takers += stretches(column) ? 1 : 0;
    }
    return std::max(0, spare / std::max(takers, 1));
}

void MatrixView::applyWidths()
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    // Flag columns come and go during a search, which must not move the others.
    const MatchesPtr& matches = m_model->rows().matches();
    if (matches && !matches->filter().isSearch())
        m_spareWidth = spareWidthOfAColumn();
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const MatrixColumn& column = m_model->columns()[section];
        horizontalHeader()->setSectionResizeMode(section,
                                                 column.isText() ? QHeaderView::Interactive : QHeaderView::Fixed);
        // Any wider, and the marks would stand far from their names.
        const int roomToGrow = stretches(column) ? std::max(0, 17 * fontMetrics().height() - widthOf(column)) : 0;
        setColumnWidth(section, widthOf(column) + std::min(m_spareWidth, roomToGrow));
    }
    names().setColumnWidth(0, columnWidth(0));
}

void MatrixView::loadWidths(const QSettings& settings)
{
    for (std::size_t kind = 0; kind < m_draggedWidths.size(); ++kind)
        m_draggedWidths[kind] = settings.value(kWidthKeys[kind]).toInt();
    applyWidths();
}

void MatrixView::saveWidths(QSettings& settings) const
{
    for (std::size_t kind = 0; kind < m_draggedWidths.size(); ++kind)
        settings.setValue(kWidthKeys[kind], m_draggedWidths[kind]);
}

void MatrixView::resetWidths()
{
    m_draggedWidths = {};
    applyWidths();
}

} // namespace propscope::ui
