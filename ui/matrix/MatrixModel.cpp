#include "ui/matrix/MatrixModel.h"

#include "core/base/Escaping.h"
#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "ui/widgets/theme/Theme.h"

namespace propscope::ui {

MatrixModel::MatrixModel(QObject* parent) : QAbstractTableModel(parent), m_columns{MatrixColumn()} {}

void MatrixModel::setSource(MatchesPtr matches, Scope scope)
{
    beginResetModel();
    m_rows.setSource(std::move(matches), std::move(scope));
    finishReset();
}

void MatrixModel::setOrder(std::optional<MatrixOrder> order)
{
    beginResetModel();
    m_rows.setOrder(order);
    finishReset();
}

void MatrixModel::setColumnChoice(const ColumnChoice& choice)
{
    beginResetModel();
    m_choice = choice;
    finishReset();
}

void MatrixModel::setCellSource(MatrixColumn::Kind kind, CellSource source)
{
    beginResetModel();
    m_rows.setCellSource(kind, std::move(source));
    finishReset();
}

void MatrixModel::setUnfolded(int line, bool unfolded)
{
    beginResetModel();
    m_rows.setUnfolded(RowKey::of(rowAt(line)), unfolded);
    finishReset();
}

void MatrixModel::unfoldTo(const Subject& subject)
{
    if (subject.holder)
        unfoldTo(*subject.holder);
    beginResetModel();
    if (subject.holder)
        m_rows.setUnfolded(RowKey::of(*subject.holder), true);
    else if (const Type* owner = subject.path.front()->owner; owner != subject.object)
        m_rows.setUnfolded(RowKey::ofHeading(*subject.object, *owner), true);
    for (Subject above = subject; above.path.size() > 1;) {
        above.path.pop_back();
        m_rows.setUnfolded(RowKey::of(above), true);
    }
    finishReset();
}

void MatrixModel::finishReset()
{
    m_rows.rebuild();
    using Kind = MatrixColumn::Kind;
    MatrixColumn::Kinds lacking = m_rows.scope().isOneType ? Kind::Owner : MatrixColumn::Kinds();
    for (const Kind kind : {Kind::Default, Kind::Condition, Kind::Uses}) {
        if (!m_rows.cellSource(kind))
            lacking |= kind;
    }
    m_columns = m_choice.columns(lacking, m_choice.set == ColumnSet::Flags ? m_rows.flagsInView() : PropertyFlags());
    endResetModel();
}

std::optional<int> MatrixModel::sectionOf(const MatrixColumn& column) const
{
    const auto found = std::ranges::find(m_columns, column);
    return found == m_columns.end() ? std::nullopt : std::optional(static_cast<int>(found - m_columns.begin()));
}

bool MatrixModel::endsGroup(int section) const
{
    return section == 0 ||
           (m_columns[section].isText() && section + 1 < columnCount() && !m_columns[section + 1].isText());
}

bool MatrixModel::canSortBy(const MatrixColumn& column) const
{
    const CellSource* source = m_rows.cellSource(column.kind);
    return !source || source->count;
}

QString MatrixModel::tableText(std::span<const int> lines) const
{
    std::string table;
    const auto addLine = [&](const auto& textOf) {
        for (const MatrixColumn& column : m_columns)
            table += concat(forCsv(textOf(column).toStdString()), &column == &m_columns.back() ? "\n" : "\t");
    };
    addLine([](const MatrixColumn& column) { return column.label(); });
    for (const int line : lines) {
        const PropertyRow& row = rowAt(line);
        if (row.isHeading())
            continue;
        addLine([&](const MatrixColumn& column) {
            return column.kind == MatrixColumn::Kind::Name ? toQString(row.subject().name()).section("::", 1)
                                                           : textAt(row, column);
        });
    }
    return toQString(table);
}

std::vector<Subject> MatrixModel::subjects() const
{
    std::vector<Subject> listed;
    listed.reserve(m_rows.lines().size());
    for (const PropertyRow* row : m_rows.lines()) {
        if (!row->isHeading())
            listed.push_back(row->subject());
    }
    return listed;
}

int MatrixModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.lines().size());
}

int MatrixModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const PropertyRow& row = rowAt(index.row());
    const MatrixColumn& column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole: return textAt(row, column);
    case Qt::ToolTipRole: return plainToolTip(toolTipAt(row, column));
    case Qt::AccessibleTextRole: return spokenTextAt(row, column);
    case Qt::AccessibleDescriptionRole: return toolTipAt(row, column);
    default: return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole: return m_columns[section].label();
    case Qt::ToolTipRole: return plainToolTip(m_columns[section].description());
    default: return {};
    }
}

QString MatrixModel::textAt(const PropertyRow& row, const MatrixColumn& column) const
{
    if (row.isHeading())
        return column.kind == MatrixColumn::Kind::Name ? tr("from %1").arg(toQString(row.name)) : QString();
    switch (column.kind) {
    case MatrixColumn::Kind::Name: return toQString(row.name);
    case MatrixColumn::Kind::Owner: return toQString(row.owner->name());
    case MatrixColumn::Kind::Type: {
        const Text size = row.property->decl->arraySize;
        return toQString(size.empty() ? row.property->typeName : Text(concat(row.property->typeName, "[", size, "]")));
    }
    case MatrixColumn::Kind::Default:
    case MatrixColumn::Kind::Condition:
    case MatrixColumn::Kind::Uses: return m_rows.cellSource(column.kind)->text(row.subject());
    case MatrixColumn::Kind::Verdict: return markTitle(markAt(row, column.question));
    case MatrixColumn::Kind::Flag: break;
    }
    const FlagState state = flagStateOf(row, column.flag);
    return state == FlagState::Set ? tr("set") : state == FlagState::Unknown ? tr("unknown") : QString();
}

QString MatrixModel::spokenTextAt(const PropertyRow& row, const MatrixColumn& column) const
{
    const QString name = textAt(row, {});
    if (row.isHeading() || column.kind == MatrixColumn::Kind::Name)
        return !row.expandable ? name : (m_rows.isUnfolded(row) ? tr("%1, unfolded") : tr("%1, folded")).arg(name);
    const QString text = textAt(row, column);
    return tr("%1, %2: %3").arg(name, column.label(), text.isEmpty() ? tr("none") : text);
}

QString MatrixModel::toolTipAt(const PropertyRow& row, const MatrixColumn& column) const
{
    if (row.isHeading())
        return tr("What %1 inherits from %2").arg(toQString(row.object->name()), toQString(row.name));
    QStringList lines;
    if (column.kind == MatrixColumn::Kind::Name) {
        lines << toQString(row.subject().name());
        if (!row.reflected)
            lines << tr("Not a UPROPERTY: the engine does not know this member.");
        lines << toQString(row.property->decl->comment).left(600);
    } else if (column.kind == MatrixColumn::Kind::Verdict) {
        const Overlay overlay(*m_rows.matches()->snapshot().project());
        lines << explain(overlay, row.subject(), column.question).headline.translated();
        if (row.partly.has(column.question))
            lines << tr("Some of its members answer differently. Unfold it to see which.");
    } else if (column.kind == MatrixColumn::Kind::Flag) {
        lines << column.description();
        if (flagStateOf(row, column.flag) == FlagState::Unknown)
            lines << tr("It is not known whether %1 has this flag.").arg(toQString(row.name));
    } else if (const CellSource* source = m_rows.cellSource(column.kind); source && source->toolTip) {
        lines << source->toolTip(row.subject());
    } else {
        lines << textAt(row, column);
        if (column.kind == MatrixColumn::Kind::Type && row.property->type.value.target)
            lines << tr("Double-click to go to this type.");
    }
    return lines.join('\n').trimmed();
}

} // namespace propscope::ui
