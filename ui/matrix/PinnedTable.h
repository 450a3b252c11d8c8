#pragma once

#include <QTableView>

namespace propscope::ui {

class MatrixHeader;
class MatrixModel;

/// A table of a MatrixModel whose name column stays in view: a second view, as wide as that column, lies on top.
class PinnedTable : public QTableView {
    Q_OBJECT

public:
    PinnedTable(MatrixModel& model, QWidget* parent);

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    /// The view that takes the clicks on names.
    QTableView& names() const { return *m_names; }

    MatrixHeader& header() const;
    void setSlanted(bool slanted);

signals:
    void headerClicked(int section);
    void headerMenuRequested(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void updateGeometries() override;

private:
    void prepare(QTableView& view, MatrixModel& model);

    QTableView* m_names;
};

} // namespace propscope::ui
