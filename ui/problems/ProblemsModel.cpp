#include "ui/problems/ProblemsModel.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Marks.h"

#include <QApplication>
#include <QFont>
#include <QIcon>
#include <QLocale>
#include <QPalette>

namespace propscope::ui {
namespace {

/// A problem's internal id is its group's row plus one.
constexpr quintptr kGroupRowId = 0;

QVariant groupData(const ProblemGroup& group, int column, int role)
{
    if (column != ProblemsModel::MessageColumn)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return ProblemsModel::tr("%1 (%2)").arg(group.title,
                                                QLocale().toString(static_cast<qulonglong>(group.problems.size())));
    case Qt::ToolTipRole: return plainToolTip(toQString(group.key));
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return font;
    }
    default: return {};
    }
}

QString problemText(const Problem& problem, int column)
{
    if (column == ProblemsModel::MessageColumn)
        return problem.message.translated();
    return toQString(column == ProblemsModel::SubjectColumn ? problem.subject : problem.location.toString());
}

QVariant problemData(const Problem& problem, int column, int role)
{
    const bool isMessage = column == ProblemsModel::MessageColumn;
    const bool isLocation = column == ProblemsModel::LocationColumn;
    switch (role) {
    case Qt::DisplayRole:
        return isLocation ? problemText(problem, column).section(u'/', -1) : problemText(problem, column).simplified();
    case Qt::ToolTipRole: return plainToolTip(problemText(problem, column));
    case Qt::DecorationRole: return isMessage ? markIcon(markOf(problem.severity)) : QVariant();
    case Qt::ForegroundRole: return isLocation ? toneColour(Tone::Accent, QApplication::palette()) : QVariant();
    default: return {};
    }
}

} // namespace

void ProblemsModel::setGroups(ProblemGroups groups)
{
    beginResetModel();
    m_groups = std::move(groups);
    endResetModel();
}

const Problem* ProblemsModel::problemAt(const QModelIndex& index) const
{
    if (!index.isValid() || index.internalId() == kGroupRowId)
        return nullptr;
    return m_groups.groups[index.internalId() - 1].problems[index.row()];
}

QModelIndex ProblemsModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : kGroupRowId);
}

QModelIndex ProblemsModel::parent(const QModelIndex& child) const
{
    return problemAt(child) ? createIndex(static_cast<int>(child.internalId() - 1), 0, kGroupRowId) : QModelIndex();
}

int ProblemsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_groups.groups.size());
    const bool isGroup = parent.internalId() == kGroupRowId && parent.column() == 0;
    return isGroup ? static_cast<int>(m_groups.groups[parent.row()].problems.size()) : 0;
}

int ProblemsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags ProblemsModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemNeverHasChildren, problemAt(index) != nullptr);
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Problem* problem = problemAt(index);
    return problem ? problemData(*problem, index.column(), role)
                   : groupData(m_groups.groups[index.row()], index.column(), role);
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == MessageColumn ? tr("Problem") : section == SubjectColumn ? tr("Subject") : tr("Location");
}

} // namespace propscope::ui
