#include "ui/tree/TypeTreePanel.h"

#include "ui/tree/TypeTreeDelegate.h"
#include "ui/tree/TypeTreeModel.h"
#include "ui/widgets/CaptionBar.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

/// A project or a search result of up to this many nodes is shown unfolded.
constexpr int kMostNodesUnfolded = 120;
/// A larger project with only this many folders would open on a nearly empty tree, so they are unfolded.
constexpr int kFewFolders = 3;

std::vector<int> firstUnfolded(const TypeOutline& outline)
{
    const std::span<const OutlineNode> nodes = outline.nodes().first(outline.nodes().front().end);
    const bool isSmall = std::ssize(nodes) <= kMostNodesUnfolded;
    const bool hasFewFolders = std::ranges::count(nodes, 0, &OutlineNode::parent) <= kFewFolders;
    std::vector<int> unfolded{0};
    for (int node = 1; node < std::ssize(nodes); ++node) {
        if (nodes[node].kind != OutlineNode::Kind::OtherTypes &&
            (isSmall || (hasFewFolders && nodes[node].parent == 0)))
            unfolded.push_back(node);
    }
    return unfolded;
}

} // namespace

TypeTreePanel::TypeTreePanel(QWidget* parent)
    : QWidget(parent), m_groupingBox(new QComboBox), m_view(new QTreeView), m_model(new TypeTreeModel(this))
{
    m_groupingBox->addItems({tr("By module"), tr("By inheritance")});
    m_groupingBox->setAccessibleName(tr("Group types"));
    m_groupingBox->setFrame(false);
    auto* caption = new CaptionBar;
    caption->setTitle(tr("Types"));
    caption->addControl(m_groupingBox);

    m_view->setObjectName("typeTree");
    m_view->setAccessibleName(tr("Types"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new TypeTreeDelegate(this));
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(12);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->viewport()->installEventFilter(this);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_view);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(caption);
    layout->addWidget(m_view);

    connect(m_groupingBox, &QComboBox::currentIndexChanged, this, &TypeTreePanel::regroup);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        const int node = m_model->nodeAt(m_view->indexAt(position));
        if (const Type* type = node == kNoNode ? nullptr : m_model->outline()->nodes()[node].type)
            emit typeMenuRequested(*type, m_view->viewport()->mapToGlobal(position));
    });
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& index) { recordExpansion(index, true); });
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& index) { recordExpansion(index, false); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_rebuilding || !index.isValid())
            return;
        remember(m_model->nodeAt(index));
        emit scopeChanged();
    });
}

void TypeTreePanel::setMatches(MatchesPtr matches)
{
    const bool endsSearch = m_matches && matches && m_matches->filter().isSearch() && !matches->filter().isSearch();
    m_matches = std::move(matches);
    if (!m_matches) {
        m_wantedKey.clear();
        m_wantedType.clear();
        m_expandedKeys.clear();
        m_shownGroupings = {};
    }
    rebuild();
    if (endsSearch)
        m_view->scrollTo(m_view->currentIndex(), QTreeView::PositionAtCenter);
}

Scope TypeTreePanel::scope() const
{
    return m_model->scopeOf(m_current);
}

void TypeTreePanel::selectType(const Type& type)
{
    choose(m_model->outline()->nodeOf(type));
}

void TypeTreePanel::selectProject()
{
    if (!m_matches)
        return;
    choose(0);
    emit scopeChanged();
}

Scope TypeTreePanel::projectScope() const
{
    return m_model->scopeOf(0);
}

void TypeTreePanel::selectKey(const std::string& key)
{
    const int node = m_model->outline()->find(key);
    choose(node == kNoNode ? 0 : node);
}

bool TypeTreePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A right click must not select, since its menu can set the clicked type beside the selected one.
    const bool isClick = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease;
    return isClick && static_cast<QMouseEvent*>(event)->button() == Qt::RightButton;
}

Grouping TypeTreePanel::grouping() const
{
    return static_cast<Grouping>(m_groupingBox->currentIndex());
}

void TypeTreePanel::setGrouping(Grouping grouping)
{
    m_groupingBox->setCurrentIndex(static_cast<int>(grouping));
}

void TypeTreePanel::regroup()
{
    if (!m_matches)
        return;
    const std::string before = m_model->outline()->keyOf(m_current);
    rebuild();
    m_view->scrollTo(m_view->currentIndex());
    // Only a type means the same under both groupings.
    if (!scope().isOneType || m_model->outline()->keyOf(m_current) != before)
        emit scopeChanged();
}

void TypeTreePanel::rebuild()
{
    const QScopedValueRollback rebuilding(m_rebuilding, true);
    const int scroll = m_view->verticalScrollBar()->value();
    m_current = m_matches ? wantedNode(m_matches->outline(grouping())) : kNoNode;
    m_model->show(m_matches, grouping(), m_current);
    if (!m_matches)
        return;
    if (!m_shownGroupings.has(grouping())) {
        m_shownGroupings |= grouping();
        for (const int node : firstUnfolded(*m_model->outline()))
            m_expandedKeys.insert(m_model->outline()->keyOf(node));
    }
    restoreExpansion();
    // Without this the view would unfold the current node's ancestors and scroll to it.
    m_view->setAutoScroll(false);
    m_view->setCurrentIndex(m_model->indexOf(m_current));
    m_view->setAutoScroll(true);
    m_view->verticalScrollBar()->setValue(scroll);
}

int TypeTreePanel::wantedNode(const TypeOutline& outline) const
{
    if (const int node = outline.find(m_wantedKey); node != kNoNode)
        return node;
    const Type* moved = m_wantedType.empty() ? nullptr : m_matches->snapshot().project()->findType(m_wantedType);
    return moved ? std::max(outline.nodeOf(*moved), 0) : 0;
}

void TypeTreePanel::restoreExpansion()
{
    if (m_matches->filter().isSearch() && m_model->shownCount() <= kMostNodesUnfolded) {
        m_view->expandAll();
        return;
    }
    // After a reset the view only notes these, and lays all of them out at once.
    for (const std::string& key : m_expandedKeys)
        m_view->expand(m_model->indexOf(m_model->outline()->find(key)));
}

void TypeTreePanel::choose(int node)
{
    remember(node);
    if (!m_model->indexOf(node).isValid())
        rebuild();
    const bool inView = m_view->viewport()->rect().intersects(m_view->visualRect(m_model->indexOf(node)));
    m_view->scrollTo(m_model->indexOf(node), inView ? QTreeView::EnsureVisible : QTreeView::PositionAtCenter);
    const QScopedValueRollback quiet(m_rebuilding, true);
    m_view->setCurrentIndex(m_model->indexOf(node));
}

void TypeTreePanel::remember(int node)
{
    const OutlineNode& outlined = m_model->outline()->nodes()[node];
    m_current = node;
    m_wantedKey = m_model->outline()->keyOf(node);
    m_wantedType = outlined.kind == OutlineNode::Kind::Type ? outlined.name : Text();
    for (int above = outlined.parent; above != kNoNode; above = m_model->outline()->nodes()[above].parent)
        m_expandedKeys.insert(m_model->outline()->keyOf(above));
}

void TypeTreePanel::recordExpansion(const QModelIndex& index, bool expanded)
{
    if (m_rebuilding)
        return;
    std::string key = m_model->outline()->keyOf(m_model->nodeAt(index));
    if (expanded)
        m_expandedKeys.insert(std::move(key));
    else
        m_expandedKeys.erase(key);
}

} // namespace propscope::ui
