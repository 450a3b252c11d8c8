#include "ui/matrix/PinnedTable.h"

#include "ui/matrix/MatrixDelegate.h"
#include "ui/matrix/MatrixHeader.h"
#include "ui/widgets/Metrics.h"

#include <QScrollBar>

namespace propscope::ui {

PinnedTable::PinnedTable(MatrixModel& model, QWidget* parent) : QTableView(parent), m_names(new QTableView(this))
{
    prepare(*m_names, model);
    prepare(*this, model);
    m_names->setObjectName("matrixNames");
    m_names->setSelectionModel(selectionModel());
    m_names->setAutoScroll(false);
    m_names->setFocusPolicy(Qt::NoFocus);
    m_names->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_names->raise();

    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_names->verticalScrollBar(), &QScrollBar::setValue);
    // The names only follow, since their range lags behind for a moment after each change.
    connect(m_names->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this] { m_names->verticalScrollBar()->setValue(verticalScrollBar()->value()); });
    for (const auto& [own, main] : {std::pair(m_names->verticalScrollBar(), verticalScrollBar()),
                                    std::pair(m_names->horizontalScrollBar(), horizontalScrollBar())}) {
        connect(own, &QScrollBar::actionTriggered, main, [own = own, main = main] {
            const int step = own->sliderPosition() - own->value();
            main->setValue(main->value() + step);
            own->setSliderPosition(own->orientation() == Qt::Vertical ? main->value() : 0);
        });
    }
    connect(m_names->horizontalHeader(), &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (section == 0)
            setColumnWidth(0, width);
    });
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (section == 0) {
            m_names->setColumnWidth(0, width);
            updateGeometries();
        }
    });
}

void PinnedTable::prepare(QTableView& view, MatrixModel& model)
{
    auto* header = new MatrixHeader(model, &view);
    view.setHorizontalHeader(header);
    view.setModel(&model);
    view.setItemDelegate(new MatrixDelegate(model, *this));
    view.setFrameShape(QFrame::NoFrame);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.setSelectionBehavior(SelectRows);
    view.setSelectionMode(ExtendedSelection);
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    view.setEditTriggers(NoEditTriggers);
    view.setHorizontalScrollMode(ScrollPerPixel);
    view.setVerticalScrollMode(ScrollPerPixel);
    view.verticalScrollBar()->setSingleStep(listRowHeight(fontMetrics()));
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(1);
    view.verticalHeader()->setDefaultSectionSize(listRowHeight(fontMetrics()));
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // A table would select the whole column, which takes a pass over every row.
    disconnect(header, SIGNAL(sectionPressed(int)), &view, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), &view, nullptr);
    connect(header, &QHeaderView::sectionClicked, this, &PinnedTable::headerClicked);
    connect(header, &QHeaderView::sectionDoubleClicked, this, &PinnedTable::headerClicked);
    connect(header, &QHeaderView::customContextMenuRequested, this,
            [this, header](const QPoint& position) { emit headerMenuRequested(header->mapToGlobal(position)); });
}

MatrixHeader& PinnedTable::header() const
{
    return *static_cast<MatrixHeader*>(horizontalHeader());
}

void PinnedTable::setSlanted(bool slanted)
{
    if (header().isSlanted() == slanted)
        return;
    header().setSlanted(slanted);
    static_cast<MatrixHeader*>(m_names->horizontalHeader())->setSlanted(slanted);
    updateGeometries();
    m_names->doItemsLayout();
}

void PinnedTable::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    if (!index.isValid())
        return;
    const int sideways = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    if (index.column() == 0)
        horizontalScrollBar()->setValue(sideways);
    else if (const int covered = columnWidth(0) - columnViewportPosition(index.column()); covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

bool PinnedTable::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_names->viewport()->update();
    return QTableView::event(event);
}

void PinnedTable::updateGeometries()
{
    QTableView::updateGeometries();
    m_names->setGeometry(0, 0, std::min(columnWidth(0), viewport()->width()), viewport()->geometry().bottom() + 1);
}

} // namespace propscope::ui
