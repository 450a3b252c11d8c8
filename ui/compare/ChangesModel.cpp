#include "ui/compare/ChangesModel.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Marks.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace propscope::ui {
namespace {

struct ChangeLook {
    QString title;
    Mark mark;
};

ChangeLook lookOf(ChangeKind kind)
{
    switch (kind) {
    case ChangeKind::Added: return {ChangesModel::tr("Added"), Mark::Info};
    case ChangeKind::Removed: return {ChangesModel::tr("Removed"), Mark::Caution};
    case ChangeKind::Lost: return {ChangesModel::tr("Lost"), Mark::No};
    case ChangeKind::Gained: return {ChangesModel::tr("Gained"), Mark::Yes};
    case ChangeKind::Changed: break;
    }
    return {ChangesModel::tr("Changed"), Mark::Partly};
}

QString changeText(const Change& change, int column)
{
    switch (column) {
    case ChangesModel::KindColumn: return lookOf(change.kind).title;
    case ChangesModel::ChangeColumn: return change.message.translated();
    case ChangesModel::LocationColumn:
        return toQString(change.file) + (change.line.known() ? u':' + QString::number(change.line.number) : QString());
    default: break;
    }
    QStringList causes;
    for (const Message& cause : change.causes)
        causes.append(cause.translated());
    return causes.join("; ");
}

} // namespace

void ChangesModel::setChanges(std::vector<Change> changes)
{
    beginResetModel();
    m_changes = std::move(changes);
    endResetModel();
}

int ChangesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_changes.size());
}

int ChangesModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ChangesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Change& change = m_changes[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return column == LocationColumn ? changeText(change, column).section(u'/', -1) : changeText(change, column);
    case Qt::ToolTipRole: return plainToolTip(changeText(change, column));
    case Qt::DecorationRole: return column == KindColumn ? markIcon(lookOf(change.kind).mark) : QVariant();
    case Qt::ForegroundRole:
        if (column == KindColumn || column == LocationColumn) {
            const Tone tone = column == KindColumn ? toneOf(lookOf(change.kind).mark) : Tone::Muted;
            return toneColour(tone, QApplication::palette());
        }
        return {};
    default: return {};
    }
}

QVariant ChangesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Kind"), tr("Change"), tr("Cause"), tr("Location")}.value(section);
}

} // namespace propscope::ui
