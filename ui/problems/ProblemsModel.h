#pragma once

#include "ui/problems/ProblemGroups.h"

#include <QAbstractItemModel>

namespace propscope::ui {

/// Groups, with their problems as children. A message is worded only when its row is shown.
class ProblemsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { MessageColumn, SubjectColumn, LocationColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setGroups(ProblemGroups groups);
    const ProblemGroups& groups() const { return m_groups; }
    /// Null for a group's own row.
    const Problem* problemAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ProblemGroups m_groups;
};

} // namespace propscope::ui
