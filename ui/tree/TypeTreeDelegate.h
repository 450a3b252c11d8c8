#pragma once

#include <QStyledItemDelegate>

namespace propscope::ui {

/// Draws a node of a TypeTreeModel: a badge for its kind, its name, its origin and its count.
class TypeTreeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace propscope::ui
