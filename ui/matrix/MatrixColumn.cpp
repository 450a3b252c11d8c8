#include "ui/matrix/MatrixColumn.h"

#include "core/base/QtText.h"

#include <QSettings>

#include <algorithm>

namespace propscope::ui {
namespace {

/// The flags that decide verdicts come first, so that a narrow window still shows them. The rest follow by bit.
constexpr PropertyFlag kLeadingFlags[] = {
    PropertyFlag::Edit,
    PropertyFlag::Interp,
    PropertyFlag::Transient,
    PropertyFlag::DuplicateTransient,
    PropertyFlag::NonPIEDuplicateTransient,
    PropertyFlag::TextExportTransient,
    PropertyFlag::SaveGame,
    PropertyFlag::SkipSerialization,
    PropertyFlag::NonTransactional,
    PropertyFlag::EditorOnly,
    PropertyFlag::Deprecated,
    PropertyFlag::BlueprintVisible,
    PropertyFlag::BlueprintReadOnly,
    PropertyFlag::BlueprintAssignable,
};

constexpr PropertyFlag kNetworkFlags[] = {PropertyFlag::Net, PropertyFlag::RepNotify, PropertyFlag::RepSkip};

QString columnSetId(ColumnSet set)
{
    switch (set) {
    case ColumnSet::Overview: return "overview";
    case ColumnSet::Survival: return "survival";
    case ColumnSet::Network: return "network";
    case ColumnSet::Editor: return "editor";
    case ColumnSet::Flags: return "flags";
    }
    return {};
}

std::vector<PropertyFlag> inColumnOrder(PropertyFlags flags)
{
    std::vector<PropertyFlag> ordered;
    for (const PropertyFlag flag : kLeadingFlags) {
        if (flags.has(flag))
            ordered.push_back(flag);
        flags = flags.without(flag);
    }
    for (const PropertyFlag flag : flagsIn(flags))
        ordered.push_back(flag);
    return ordered;
}

} // namespace

QString MatrixColumn::id() const
{
    switch (kind) {
    case Kind::Name: return "name";
    case Kind::Type: return "type";
    case Kind::Owner: return "owner";
    case Kind::Default: return "default";
    case Kind::Condition: return "condition";
    case Kind::Uses: return "uses";
    case Kind::Verdict: return toQString(questionPath(question));
    case Kind::Flag: break;
    }
    return {};
}

QString MatrixColumn::label() const
{
    switch (kind) {
    case Kind::Name: return tr("Name");
    case Kind::Type: return tr("Type");
    case Kind::Owner: return tr("Owner");
    case Kind::Default: return tr("Default");
    case Kind::Condition: return tr("Condition");
    case Kind::Uses: return tr("Uses");
    case Kind::Verdict: return questionInfo(question).label.translated();
    case Kind::Flag: return toQString(flagName(flag));
    }
    return {};
}

QString MatrixColumn::description() const
{
    switch (kind) {
    case Kind::Default: return tr("The value that a new object of this type starts with");
    case Kind::Condition: return tr("To whom or when it replicates, if not always to every client");
    case Kind::Uses: return tr("The stored values, nodes, tracks, .ini lines and places in code that name it");
    case Kind::Verdict:
        return questionInfo(question).title.translated() + '\n' + questionInfo(question).description.translated();
    case Kind::Flag:
        if (const FlagInfo* info = flagInfo(flag))
            return "CPF_" + label() + '\n' + info->meaning.translated();
        return tr("Bit %1 has no name in the stock engine.").arg(static_cast<int>(flag));
    default: return {};
    }
}

std::vector<MatrixColumn> columnsOf(ColumnSet set)
{
    using Kind = MatrixColumn::Kind;
    std::vector<MatrixColumn> columns{{Kind::Owner}};
    if (set != ColumnSet::Survival && set != ColumnSet::Flags)
        columns.push_back({Kind::Type});
    if (set == ColumnSet::Overview)
        columns.push_back({Kind::Default});
    if (set == ColumnSet::Network)
        columns.push_back({Kind::Condition});
    for (const QuestionInfo& info : allQuestions()) {
        if (info.columnSets.has(set))
            columns.push_back(MatrixColumn::of(info.question));
    }
    if (set == ColumnSet::Overview)
        columns.push_back({Kind::Uses});
    return columns;
}

std::vector<MatrixColumn> ColumnChoice::columns(MatrixColumn::Kinds lacking, PropertyFlags flagsInView) const
{
    std::vector<MatrixColumn> shown{{MatrixColumn::Kind::Name}};
    for (const MatrixColumn& column : columnsOf(set)) {
        if (!lacking.has(column.kind) && !hidden.contains(column.id()))
            shown.push_back(column);
    }
    if (set == ColumnSet::Network) {
        for (const PropertyFlag flag : kNetworkFlags)
            shown.push_back(MatrixColumn::of(flag));
    } else if (set == ColumnSet::Flags) {
        for (const PropertyFlag flag : inColumnOrder((flagsInView | pinnedFlags).without(hiddenFlags)))
            shown.push_back(MatrixColumn::of(flag));
    }
    return shown;
}

void ColumnChoice::setShown(const MatrixColumn& column, bool shown)
{
    if (column.kind == MatrixColumn::Kind::Flag) {
        pinnedFlags = shown ? pinnedFlags | column.flag : pinnedFlags.without(column.flag);
        hiddenFlags = shown ? hiddenFlags.without(column.flag) : hiddenFlags | column.flag;
        return;
    }
    hidden.removeAll(column.id());
    if (!shown)
        hidden << column.id();
}

ColumnChoice ColumnChoice::load(const QSettings& settings)
{
    const auto set = std::ranges::find(kColumnSets, settings.value("columns/set").toString(), columnSetId);
    return {.set = set == std::end(kColumnSets) ? ColumnSet::Overview : *set,
            .hidden = settings.value("columns/hidden").toStringList(),
            .pinnedFlags = PropertyFlags::fromBits(settings.value("columns/pinnedFlags").toULongLong()),
            .hiddenFlags = PropertyFlags::fromBits(settings.value("columns/hiddenFlags").toULongLong())};
}

void ColumnChoice::save(QSettings& settings) const
{
    settings.setValue("columns/set", columnSetId(set));
    settings.setValue("columns/hidden", hidden);
    settings.setValue("columns/pinnedFlags", qulonglong{pinnedFlags.bits()});
    settings.setValue("columns/hiddenFlags", qulonglong{hiddenFlags.bits()});
}

} // namespace propscope::ui
