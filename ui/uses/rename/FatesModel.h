#pragma once

#include "core/uses/rename/RenamePreview.h"

#include <QAbstractTableModel>

namespace propscope::ui {

/// The uses that a rename touches. Their index must outlive it.
class FatesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { WithoutColumn, WithColumn, KindColumn, FileColumn, PlaceColumn, ValueColumn, ColumnCount };

    FatesModel(const Project& project, QObject* parent) : QAbstractTableModel(parent), m_project(project) {}

    void setFates(std::vector<UseFate> fates);
    const std::vector<UseFate>& fates() const { return m_fates; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const UseFate& fate, int column) const;

    const Project& m_project;
    std::vector<UseFate> m_fates;
};

} // namespace propscope::ui
