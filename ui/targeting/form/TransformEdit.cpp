#include "ui/targeting/form/TransformEdit.h"

#include "core/targeting/text/TransformParser.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/Rows.h"
#include "ui/targeting/form/NumberEdit.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

#include <utility>

namespace propscope::ui {

using targeting::Placement;
using targeting::Row;
using targeting::TextForm;

RowEdit::RowEdit(const QString& field, Row row, QWidget* parent) : FormPart(parent)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (int i = 0; i < 3; ++i) {
        auto* number =
            new NumberEdit(field + '.' + axisName(row, i), kAxisTones.at(i), row == Row::Scale ? 0.01 : 1, this);
        connect(number, &NumberEdit::edited, this, &FormPart::edited);
        connect(number, &NumberEdit::refused, this, &FormPart::refused);
        connect(number, &NumberEdit::textPasted, this, &RowEdit::textPasted);
        layout->addWidget(number);
        m_numbers.at(i) = number;
    }
}

targeting::Vector RowEdit::values() const
{
    return {m_numbers[0]->value(), m_numbers[1]->value(), m_numbers[2]->value()};
}

void RowEdit::setValues(const targeting::Vector& values)
{
    for (int i = 0; i < 3; ++i)
        m_numbers.at(i)->setValue(values[i]);
}

TransformEdit::TransformEdit(const QString& field, QWidget* parent) : FormPart(parent)
{
    setObjectName(field);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->setColumnStretch(1, 1);
    for (const Row row : targeting::kRows) {
        const int index = std::to_underlying(row);
        QToolButton* label = menuButton(rowTitle(row), menuFor(row), this);
        label->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        label->setToolTip(row == Row::Rotation ? tr("Roll, pitch and yaw, in degrees. Click to copy or paste.")
                                               : tr("X, Y and Z. Click to copy or paste."));
        auto* edit = new RowEdit(field + '.' + rowName(row), row, this);
        relay(edit);
        connect(edit, &RowEdit::textPasted, this, [this, row](const QString& text) { paste(text, row); });
        layout->addWidget(label, index, 0);
        layout->addWidget(edit, index, 1);
        m_rows.at(index) = edit;
    }
    setPlacement({});
}

Placement TransformEdit::placement() const
{
    Placement result;
    for (const Row row : targeting::kRows)
        setRowValues(result, row, m_rows.at(std::to_underlying(row))->values());
    return result;
}

void TransformEdit::setPlacement(const Placement& placement)
{
    for (const Row row : targeting::kRows)
        m_rows.at(std::to_underlying(row))->setValues(rowValues(placement, row));
}

void TransformEdit::paste(const QString& text, Row vectorRow)
{
    if (const auto pasted = parseTransform(text.toStdString(), objectName().toStdString(), placement(), vectorRow))
        changeTo(*pasted);
    else
        emit refused(pasted.error().translated());
}

QMenu* TransformEdit::menuFor(Row row)
{
    constexpr std::array forms{TextForm::DetailsLocation, TextForm::DetailsRotation, TextForm::DetailsScale};
    auto* menu = new QMenu(this);
    connect(menu->addAction(tr("&Copy Row")), &QAction::triggered, this,
            [this, form = forms.at(std::to_underlying(row))] { copyText(writeTransform(placement(), form)); });
    addCopyActions(*menu->addMenu(tr("Copy Transform &As")), [this] { return placement(); });
    connect(menu->addAction(tr("&Paste")), &QAction::triggered, this,
            [this, row] { paste(QApplication::clipboard()->text(), row); });
    menu->addSeparator();
    connect(menu->addAction(tr("&Reset Row")), &QAction::triggered, this, [this, row] {
        Placement reset = placement();
        setRowValues(reset, row, rowValues({}, row));
        changeTo(reset);
    });
    connect(menu->addAction(tr("Reset &Transform")), &QAction::triggered, this, [this] { changeTo({}); });
    return menu;
}

void TransformEdit::changeTo(const Placement& placement)
{
    setPlacement(placement);
    emit edited();
}

} // namespace propscope::ui
