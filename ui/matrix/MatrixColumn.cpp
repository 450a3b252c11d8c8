#include "ui/matrix/MatrixColumn.h"

#include "core/base/QtText.h"

#include <QSettings>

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

} // namespace

QString MatrixColumn::label() const
{
    switch (kind) {
    case Kind::Name: return tr("Name");
    case Kind::Type: return tr("Type");
    case Kind::Owner: return tr("Owner");
    case Kind::Verdict: return questionInfo(question).label.translated();
    case Kind::Flag: return toQString(flagName(flag));
    }
    return {};
}

QString MatrixColumn::description() const
{
    if (kind == Kind::Verdict)
        return questionInfo(question).title.translated() + '\n' + questionInfo(question).description.translated();
    if (kind != Kind::Flag)
        return {};
    const FlagInfo* info = flagInfo(flag);
    return info ? "CPF_" + label() + '\n' + info->meaning.translated()
                : tr("Bit %1 has no name in the stock engine.").arg(static_cast<int>(flag));
}

MatrixColumn::Group MatrixColumn::group() const
{
    if (kind == Kind::Verdict)
        return question < Question::Save ? Group::Editor : Group::Survival;
    return kind == Kind::Flag ? Group::Flags : Group::Words;
}

QString MatrixColumn::groupCaption() const
{
    return group() == Group::Flags ? tr("Flags") : group() == Group::Survival ? tr("Value survives") : QString();
}

std::vector<MatrixColumn> ColumnChoice::columns(bool severalTypes, PropertyFlags flagsInView) const
{
    std::vector<MatrixColumn> shown{{MatrixColumn::Kind::Name}};
    if (showsOwner && severalTypes)
        shown.push_back({MatrixColumn::Kind::Owner});
    if (showsType)
        shown.push_back({MatrixColumn::Kind::Type});
    for (const QuestionInfo& info : allQuestions()) {
        if (!hiddenQuestions.has(info.question))
            shown.push_back(MatrixColumn::of(info.question));
    }
    PropertyFlags rest = (flagsInView | pinnedFlags).without(hiddenFlags);
    for (const PropertyFlag flag : kLeadingFlags) {
        if (rest.has(flag))
            shown.push_back(MatrixColumn::of(flag));
        rest = rest.without(flag);
    }
    for (const PropertyFlag flag : flagsIn(rest))
        shown.push_back(MatrixColumn::of(flag));
    return shown;
}

void ColumnChoice::setShown(const MatrixColumn& column, bool shown)
{
    switch (column.kind) {
    case MatrixColumn::Kind::Name: break;
    case MatrixColumn::Kind::Type: showsType = shown; break;
    case MatrixColumn::Kind::Owner: showsOwner = shown; break;
    case MatrixColumn::Kind::Verdict:
        hiddenQuestions = shown ? hiddenQuestions.without(column.question) : hiddenQuestions | column.question;
        break;
    case MatrixColumn::Kind::Flag:
        pinnedFlags = shown ? pinnedFlags | column.flag : pinnedFlags.without(column.flag);
        hiddenFlags = shown ? hiddenFlags.without(column.flag) : hiddenFlags | column.flag;
        break;
    }
}

ColumnChoice ColumnChoice::load(const QSettings& settings)
{
    return {.showsType = settings.value("columns/type", true).toBool(),
            .showsOwner = settings.value("columns/owner", true).toBool(),
            .hiddenQuestions =
                Questions::fromBits(static_cast<std::uint16_t>(settings.value("columns/hiddenVerdicts").toUInt())),
            .pinnedFlags = PropertyFlags::fromBits(settings.value("columns/pinnedFlags").toULongLong()),
            .hiddenFlags = PropertyFlags::fromBits(settings.value("columns/hiddenFlags").toULongLong())};
}

void ColumnChoice::save(QSettings& settings) const
{
    settings.setValue("columns/type", showsType);
    settings.setValue("columns/owner", showsOwner);
    settings.setValue("columns/hiddenVerdicts", uint{hiddenQuestions.bits()});
    settings.setValue("columns/pinnedFlags", qulonglong{pinnedFlags.bits()});
    settings.setValue("columns/hiddenFlags", qulonglong{hiddenFlags.bits()});
}

} // namespace propscope::ui
