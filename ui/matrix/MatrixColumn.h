#pragma once

#include "core/model/PropertyFlags.h"
#include "core/rules/Question.h"

#include <QCoreApplication>

class QSettings;

namespace propscope::ui {

struct MatrixColumn {
    Q_DECLARE_TR_FUNCTIONS(MatrixColumn)

public:
    enum class Kind : std::uint8_t { Name, Type, Owner, Verdict, Flag };
    enum class Group : std::uint8_t { Words, Editor, Survival, Flags };

    Kind kind = Kind::Name;
    /// Each counts only for its kind.
    Question question = {};
    PropertyFlag flag = {};

    static MatrixColumn of(Question question) { return {.kind = Kind::Verdict, .question = question}; }
    static MatrixColumn of(PropertyFlag flag) { return {.kind = Kind::Flag, .flag = flag}; }

    bool isText() const { return kind < Kind::Verdict; }
    QString label() const;
    QString description() const;
    Group group() const;
    /// Stands over the whole group. Empty where the columns speak for themselves.
    QString groupCaption() const;
    bool operator==(const MatrixColumn&) const = default;
};

/// Which columns the user wants. A flag that is in neither set is shown while a row in view has it.
struct ColumnChoice {
    bool showsType = true;
    bool showsOwner = true;
    Questions hiddenQuestions;
    PropertyFlags pinnedFlags;
    PropertyFlags hiddenFlags;

    std::vector<MatrixColumn> columns(bool severalTypes, PropertyFlags flagsInView) const;
    void setShown(const MatrixColumn& column, bool shown);

    static ColumnChoice load(const QSettings& settings);
    void save(QSettings& settings) const;
};

} // namespace propscope::ui
