#pragma once

#include "core/diff/Diff.h"

#include <QAbstractTableModel>

namespace propscope::ui {

class ChangesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { KindColumn, ChangeColumn, CauseColumn, LocationColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setChanges(std::vector<Change> changes);
    const std::vector<Change>& changes() const { return m_changes; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Change> m_changes;
};

} // namespace propscope::ui
