#pragma once

#include "ui/matrix/MatrixModel.h"
#include "ui/widgets/theme/Marks.h"

#include <QAbstractItemDelegate>

namespace propscope::ui {

/// Draws the matrix straight from its rows. The usual answer to a question is faint, so that exceptions stand out.
class MatrixDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    /// `view` is the one that takes the keyboard, whichever view is being drawn.
    MatrixDelegate(const MatrixModel& model, QAbstractItemView& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Where in a name cell the arrow that unfolds the row is.
    static QRect foldArea(const QRect& cell, const PropertyRow& row);

private:
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintName(QPainter& painter, const QStyleOptionViewItem& option, const PropertyRow& row) const;

    const MatrixModel* m_model;
    const QAbstractItemView* m_view;
};

} // namespace propscope::ui
