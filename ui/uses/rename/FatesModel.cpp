#include "ui/uses/rename/FatesModel.h"

#include "core/base/QtText.h"
#include "core/uses/UseWording.h"
#include "core/uses/values/ValueText.h"
#include "ui/widgets/theme/Marks.h"

#include <QIcon>

namespace propscope::ui {
namespace {

Mark markOfFate(Fate fate)
{
    switch (fate) {
    case Fate::Kept: return Mark::Yes;
    case Fate::Edit: return Mark::Caution;
    case Fate::Unknown: return Mark::Unknown;
    case Fate::Lost:
    case Fate::Broken: break;
    }
    return Mark::No;
}

} // namespace

void FatesModel::setFates(std::vector<UseFate> fates)
{
    beginResetModel();
    m_fates = std::move(fates);
    endResetModel();
}

int FatesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fates.size());
}

int FatesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString FatesModel::textOf(const UseFate& fate, int column) const
{
    const LinkedUse& use = *fate.use;
    switch (column) {
    case WithoutColumn: return fateTitle(fate.without).translated();
    case WithColumn: return fateTitle(fate.with).translated();
    case KindColumn: return useKindTitle(use->kind).translated();
    case FileColumn: return toQString(use.location().toString()).section(u'/', -1);
    case PlaceColumn: return placeOfUse(use).translated();
    default: return use.value ? toQString(shownValue(m_project, use.property(), *use.value)) : QString();
    }
}

QVariant FatesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const UseFate& fate = m_fates[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(fate, column);
    if (role == Qt::DecorationRole && column <= WithColumn)
        return markIcon(markOfFate(column == WithColumn ? fate.with : fate.without));
    if (role != Qt::ToolTipRole)
        return {};
    if (column <= WithColumn)
        return plainToolTip(fate.why.translated());
    return plainToolTip(column == FileColumn ? toQString(fate.use->location().toString()) : textOf(fate, column));
}

QVariant FatesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No redirect"), tr("With redirect"), tr("Use"), tr("File"), tr("Place"), tr("Value")}.value(
        section);
}

} // namespace propscope::ui
