#pragma once

#include "ui/matrix/ColumnWidths.h"
#include "ui/matrix/MatrixModel.h"
#include "ui/matrix/PinnedTable.h"

#include <functional>

namespace propscope::ui {

/// The matrix with its keys, its folding and its column widths. It keeps the current cell by name when rows change.
class MatrixView : public PinnedTable {
    Q_OBJECT

public:
    enum class Scroll : std::uint8_t { Keep, ToTop };

    MatrixView(MatrixModel& model, QWidget* parent);

    /// Runs a change to the model, then puts the current cell and the scroll position back, without a signal.
    void change(Scroll scroll, const std::function<void()>& edit);
    void forgetCurrent() { m_wantedRow.reset(); }
    /// False if the row is not listed.
    bool choose(const RowKey& key);
    /// Null when no row is current.
    const PropertyRow* currentRow() const;
    /// The row that the user chose is no longer listed.
    bool hasLostItsRow() const { return m_wantedRow && !currentIndex().isValid(); }
    /// Puts the selected rows on the clipboard as a table.
    void copyTable() const;
    /// The current row's subject, such as "ALamp::Flicker.Rate".
    void copySubject() const;
    /// From the first order to its reverse, and back to that of the declarations.
    void cycleOrder(int section);

    void loadWidths(const QSettings& settings);
    void saveWidths(QSettings& settings) const;
    void resetWidths();

signals:
    /// The user moved to a cell, or clicked the current one again.
    void cellChosen(const propscope::PropertyRow& row, const propscope::ui::MatrixColumn& column);

    void typeRequested(const propscope::Type& type);
    /// About the current row.
    void rowMenuRequested(const QPoint& globalPosition);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void announce(const QModelIndex& index);
    bool handleFoldKey(int key);
    void setUnfolded(int line, bool unfolded);
    bool isInView(const QModelIndex& index) const;
    void makeCurrent(const QModelIndex& index);
    bool followTypeLink(const QModelIndex& index);
    std::vector<int> selectedLines() const;
    void measureTexts();
    void applyWidths();

    MatrixModel* m_model;
    /// Outlasts its row, which a search or a half-typed header may hide for a while.
    std::optional<RowKey> m_wantedRow;
    MatrixColumn m_wantedColumn;
    WidthsByKind m_draggedWidths;
    /// Of the rows before a search, so that the columns stand still while the user types.
    WidthsByKind m_textWidths;
    bool m_measuredOneType = false;
    bool m_adjusting = false;
};

} // namespace propscope::ui
