#pragma once

#include "core/model/Subject.h"
#include "core/rules/Question.h"

#include <QCoreApplication>

#include <functional>

class QSettings;

namespace propscope::ui {

struct MatrixColumn {
    Q_DECLARE_TR_FUNCTIONS(MatrixColumn)

public:
    /// Default, Condition and Uses are listed only once they have a CellSource.
    enum class Kind : std::uint8_t { Name, Type, Owner, Default, Condition, Uses, Verdict, Flag };
    using Kinds = EnumSet<Kind>;

    Kind kind = Kind::Name;
    /// Each counts only for its kind.
    Question question = {};
    PropertyFlag flag = {};

    static MatrixColumn of(Question question) { return {.kind = Kind::Verdict, .question = question}; }
    static MatrixColumn of(PropertyFlag flag) { return {.kind = Kind::Flag, .flag = flag}; }

    /// The others are narrow: they hold a mark or a number.
    bool isText() const { return kind < Kind::Uses; }
    /// What settings store: "type", "survival.pie". A flag has none, since it is stored as its bit.
    QString id() const;
    QString label() const;
    QString description() const;
    bool operator==(const MatrixColumn&) const = default;
};

/// Fills a column that the rows know nothing of. It is asked on the GUI thread, for each cell that is painted.
struct CellSource {
    std::function<QString(const Subject&)> text;
    /// Optional.
    std::function<QString(const Subject&)> toolTip;
    /// What the column is sorted by, the highest first. It is asked for every row. Without it there is no sorting.
    std::function<std::size_t(const Property&)> count;
};

inline constexpr ColumnSet kColumnSets[] = {ColumnSet::Overview, ColumnSet::Survival, ColumnSet::Network,
                                            ColumnSet::Editor, ColumnSet::Flags};

/// The columns of a set that can be hidden, in their order, less the flags.
std::vector<MatrixColumn> columnsOf(ColumnSet set);

/// Which columns the user wants. A flag that is neither pinned nor hidden is shown while a row in view has it.
struct ColumnChoice {
    ColumnSet set = ColumnSet::Overview;
    /// By id. Those that this version does not know are kept.
    QStringList hidden;
    PropertyFlags pinnedFlags;
    PropertyFlags hiddenFlags;

    std::vector<MatrixColumn> columns(MatrixColumn::Kinds lacking, PropertyFlags flagsInView) const;
    void setShown(const MatrixColumn& column, bool shown);

    static ColumnChoice load(const QSettings& settings);
    void save(QSettings& settings) const;
};

} // namespace propscope::ui
