#pragma once

#include "core/targeting/text/RowParser.h"
#include "ui/targeting/form/FormPart.h"

class QMenu;

namespace propscope::ui {

class NumberEdit;

/// The three numbers of one row.
class RowEdit : public FormPart {
    Q_OBJECT

public:
    RowEdit(const QString& field, targeting::Row row, QWidget* parent = nullptr);

    targeting::Vector values() const;
    void setValues(const targeting::Vector& values);

signals:
    void textPasted(const QString& text);

private:
    std::array<NumberEdit*, 3> m_numbers{};
};

/// Location, rotation and scale, laid out as in the details panel. Each row's label opens a menu to copy and paste.
class TransformEdit : public FormPart {
    Q_OBJECT

public:
    explicit TransformEdit(const QString& field, QWidget* parent = nullptr);

    targeting::Placement placement() const;
    void setPlacement(const targeting::Placement& placement);
    /// A lone vector goes to `vectorRow`.
    void paste(const QString& text, targeting::Row vectorRow = targeting::Row::Location);

private:
    QMenu* menuFor(targeting::Row row);
    void changeTo(const targeting::Placement& placement);

    std::array<RowEdit*, targeting::kRows.size()> m_rows{};
};

} // namespace propscope::ui
