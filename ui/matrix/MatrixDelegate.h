#pragma once

#include "ui/matrix/MatrixModel.h"
#include "ui/widgets/theme/Marks.h"

#include <QAbstractItemDelegate>

namespace propscope::ui {

class PinnedTable;

/// Draws the matrix straight from its rows. The usual answer to a question is faint, so that exceptions stand out.
class MatrixDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    /// `view` is the one that takes the keyboard, whichever view is being drawn.
    MatrixDelegate(const MatrixModel& model, PinnedTable& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// Where in a name cell the arrow that unfolds the row is.
    static QRect foldArea(const QRect& cell, const PropertyRow& row);

    static QBrush backgroundOf(const PropertyRow& row, int line, bool selected, const QPalette& palette);

private:
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintName(QPainter& painter, const QStyleOptionViewItem& option, int line) const;
    QStringList searched() const;
    void paintText(QPainter& painter, const QRect& area, const QString& text, const QPalette& palette) const;
    /// The names of the rows that may be in view with this one.
    QStringList namesAround(int line) const;

    const MatrixModel* m_model;
    const PinnedTable* m_view;
};

} // namespace propscope::ui
