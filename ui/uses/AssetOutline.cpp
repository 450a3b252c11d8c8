#include "ui/uses/AssetOutline.h"

#include "core/base/QtText.h"
#include "core/uses/UseWording.h"
#include "ui/uses/UseTree.h"
#include "ui/widgets/CaptionBar.h"
#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QToolButton>
#include <QVBoxLayout>

#include <map>

namespace propscope::ui {
namespace {

constexpr int kSubjectRole = Qt::UserRole;
constexpr std::size_t kMostParts = 200;

/// Selects the row of `chosen`, if that is among the parts.
void addParts(QTreeWidgetItem& parent, const Value& value, const Value* chosen)
{
    for (std::size_t position = 0; const Value& part : value.items()) {
        if (position++ >= kMostParts && &part != chosen)
            continue;
        auto* item = new QTreeWidgetItem(&parent);
        setCell(*item, 0, part.name.empty() ? QStringLiteral("[%1]").arg(position - 1) : toQString(part.name));
        setCell(*item, 1, toQString(part.toString()));
        addParts(*item, part, chosen);
        if (&part == chosen)
            item->treeWidget()->setCurrentItem(item);
    }
}

} // namespace

AssetOutline::AssetOutline() : m_caption(new CaptionBar), m_tree(new QTreeWidget)
{
    auto* copy = new QToolButton;
    copy->setObjectName("copyReference");
    copy->setText(tr("Copy Reference"));
    copy->setToolTip(tr("Paste it into the Content Browser's search box, or into Open Asset"));
    copy->setAutoRaise(true);
    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(m_reference); });
    m_caption->addControl(copy);

    m_tree->setObjectName("assetOutline");
    m_tree->setAccessibleName(tr("Outline of the asset"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_tree->setUniformRowHeights(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setIndentation(fontMetrics().height());
    connect(m_tree, &QTreeWidget::itemExpanded, this, &AssetOutline::fill);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        // Another selection clears this tree, which must not happen inside its own signal.
        if (const QString subject = item->data(0, kSubjectRole).toString(); !subject.isEmpty())
            QMetaObject::invokeMethod(this, [this, subject] { emit subjectRequested(subject); }, Qt::QueuedConnection);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_tree, 1);
}

void AssetOutline::clear()
{
    m_tree->clear();
    m_sections.clear();
    m_chosen = nullptr;
    m_index.reset();
}

void AssetOutline::showUse(UseIndexPtr index, const LinkedUse& use)
{
    clear();
    m_index = std::move(index);
    m_chosen = &use;
    m_reference = toQString(assetReference(*use.file, m_index->contentsOf(*use.file)));
    m_caption->setTitle(m_reference.section(u'.', -1));
    m_caption->setToolTip(plainToolTip(toQString(use.file->path)));
    listSections(use);
    m_tree->scrollToItem(m_tree->currentItem(), QAbstractItemView::PositionAtCenter);
}

void AssetOutline::listSections(const LinkedUse& chosen)
{
    std::map<std::pair<const void*, Text>, std::size_t> positions;
    std::size_t open = 0;
    for (const LinkedUse& use : m_index->in(*chosen.file)) {
        if (use.isNested)
            continue;
        const void* holder = use->object ? static_cast<const void*>(use->object) : use->graph;
        const auto [entry, isNew] = positions.try_emplace({holder, use->place}, m_sections.size());
        if (isNew)
            m_sections.push_back({use->object ? placeOfUse(use).translated() : toQString(use->place)});
        m_sections[entry->second].uses.push_back(&use);
        if (use.use == chosen.use)
            open = entry->second;
    }
    QList<QTreeWidgetItem*> items;
    for (const Section& section : m_sections) {
        items << new QTreeWidgetItem({section.title});
        items.back()->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    m_tree->addTopLevelItems(items);
    QTreeWidgetItem* opened = items.at(static_cast<qsizetype>(open));
    for (QTreeWidgetItem* item : items)
        item->setFirstColumnSpanned(true);
    fill(opened);
    opened->setExpanded(true);
}

void AssetOutline::fill(QTreeWidgetItem* sectionItem)
{
    if (sectionItem->parent() || sectionItem->childCount() > 0)
        return;
    for (const LinkedUse* use : m_sections[m_tree->indexOfTopLevelItem(sectionItem)].uses)
        addRow(*sectionItem, *use);
}

void AssetOutline::addRow(QTreeWidgetItem& parent, const LinkedUse& use)
{
    auto* item = new QTreeWidgetItem(&parent);
    const QString member = toQString(use.member);
    setCell(*item, 0, use->track ? tr("%1 · %2").arg(toQString(use->track->binding), member) : member);
    item->setData(0, kSubjectRole, toQString(use.subject()));
    if (use.use == m_chosen->use)
        m_tree->setCurrentItem(item);
    if (use->track)
        showTrackHealth(*item, 1, m_index->project(), use);
    else if (use.value)
        setCell(*item, 1, toQString(valueOfUse(m_index->project(), use)));
    else if (use->node)
        setCell(*item, 1, tr("%1 node").arg(toQString(use->node->kind)));
    if (use.value)
        addParts(*item, *use.value, m_chosen->value);
}

} // namespace propscope::ui
