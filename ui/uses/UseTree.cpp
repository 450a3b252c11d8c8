#include "ui/uses/UseTree.h"

#include "core/base/QtText.h"
#include "core/uses/TrackHealth.h"
#include "core/uses/UseWording.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Marks.h"

#include <QHeaderView>

namespace propscope::ui {
namespace {

/// Of one kind. Nobody reads a longer list, and making it would hold up the selection.
constexpr std::size_t kMostUseRows = 1000;

QString fileNameOf(const SourceFile& file)
{
    const QString name = toQString(file.path).section(u'/', -1);
    return name.endsWith(".uasset", Qt::CaseInsensitive) ? name.section(u'.', 0, -2) : name;
}

} // namespace

void setCell(QTreeWidgetItem& item, int column, const QString& text)
{
    item.setText(column, text);
    item.setToolTip(column, text.isEmpty() ? text : plainToolTip(text));
}

void showTrackHealth(QTreeWidgetItem& item, int column, const Project& project, const LinkedUse& track)
{
    const TrackHealth health = judgeTrack(project, track);
    item.setIcon(column, markIcon(markOf(health.verdict)));
    setCell(item, column, health.reason.translated());
}

UseTree::UseTree()
{
    setObjectName("useTree");
    setAccessibleName(tr("Uses"));
    setHeaderLabels({tr("Place"), tr("Value"), tr("Remark")});
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(fontMetrics().height());
    header()->setMinimumSectionSize(0);
}

void UseTree::setUses(const Project* project, const UseList& uses, bool namesMembers)
{
    m_uses.clear();
    clear();
    m_project = project;
    m_namesMembers = namesMembers;
    std::array<UseList, kUseKindCount> byKind;
    for (const LinkedUse* use : uses)
        byKind[std::to_underlying((*use)->kind)].push_back(use);
    QFont bold = font();
    bold.setBold(true);
    for (const UseList& group : byKind) {
        if (group.empty())
            continue;
        auto* kind = new QTreeWidgetItem(
            {tr("%1 (%L2)").arg(useKindTitle((*group.front())->kind).translated()).arg(group.size())});
        kind->setFont(PlaceColumn, bold);
        for (auto rest = std::span(group).first(std::min(group.size(), kMostUseRows)); !rest.empty();) {
            const auto end =
                std::ranges::find_if(rest, [&rest](const LinkedUse* use) { return use->file != rest.front()->file; });
            addFile(*kind, {rest.begin(), end});
            rest = {end, rest.end()};
        }
        if (group.size() > kMostUseRows)
            setCell(*new QTreeWidgetItem(kind), PlaceColumn,
                    tr("%L1 more, which propscope-cli uses lists").arg(group.size() - kMostUseRows));
        addTopLevelItem(kind);
    }
    expandAll();
    for (QTreeWidgetItemIterator item(this); *item; ++item)
        (*item)->setFirstColumnSpanned((*item)->text(ValueColumn).isEmpty() && (*item)->text(RemarkColumn).isEmpty());
    for (const Column column : {PlaceColumn, ValueColumn})
        setColumnWidth(column, std::min(sizeHintForColumn(column) + indentation(),
                                        characterWidth(fontMetrics()) * (column == PlaceColumn ? 56 : 32)));
}

const LinkedUse* UseTree::useAt(const QTreeWidgetItem* item) const
{
    return m_uses.value(item);
}

void UseTree::addFile(QTreeWidgetItem& kind, std::span<const LinkedUse* const> uses)
{
    auto* file = new QTreeWidgetItem(&kind);
    const LinkedUse& first = *uses.front();
    // The file of an external actor is named by a hash, and its place names the map.
    const bool isExternal = first->object && !first->object->map.empty();
    if (uses.size() == 1) {
        describe(*file, first, isExternal ? QString() : fileNameOf(*first.file));
        return;
    }
    m_uses.insert(file, &first);
    file->setText(
        PlaceColumn,
        tr("%1 (%L2)").arg(isExternal ? placeOfUse(first).translated() : fileNameOf(*first.file)).arg(uses.size()));
    file->setToolTip(PlaceColumn, plainToolTip(toQString(first.file->path)));
    for (const LinkedUse* use : uses)
        describe(*new QTreeWidgetItem(file), *use, {});
}

void UseTree::describe(QTreeWidgetItem& item, const LinkedUse& use, const QString& fileName)
{
    m_uses.insert(&item, &use);
    QStringList parts{fileName, placeOfUse(use).translated()};
    if (use->line.known())
        parts.front() = fileName.isEmpty() ? tr("line %1").arg(use->line.number)
                                           : tr("%1:%2").arg(fileName, QString::number(use->line.number));
    if (m_namesMembers || use.isNested || use.member.contains('.'))
        parts << toQString(use.member);
    parts.removeAll(QString());
    item.setText(PlaceColumn, parts.join(QStringLiteral(" · ")));
    item.setToolTip(PlaceColumn, plainToolTip(item.text(PlaceColumn) + u'\n' + toQString(use.location().toString())));
    if (use.value)
        setCell(item, ValueColumn, toQString(valueOfUse(*m_project, use)));
    if (use->track) {
        showTrackHealth(item, RemarkColumn, *m_project, use);
    } else {
        setCell(item, RemarkColumn, remarkOnUse(use).translated());
        item.setForeground(RemarkColumn, toneColour(Tone::Muted, palette()));
    }
}

} // namespace propscope::ui
