#pragma once

#include "ui/matrix/MatrixRows.h"

#include <QAbstractTableModel>

namespace propscope::ui {

/// MatrixRows as a flat table, which a view lays out in constant time however long it is. Every change is a reset.
class MatrixModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit MatrixModel(QObject* parent = nullptr);

    void setSource(MatchesPtr matches, Scope scope);
    void setOrder(std::optional<MatrixOrder> order);
    void setColumnChoice(const ColumnChoice& choice);
    void setCellSource(MatrixColumn::Kind kind, CellSource source);
    /// For a new project: setSource() must follow, and lists the rows only once.
    void prepareCellSource(MatrixColumn::Kind kind, CellSource source)
    {
        m_rows.setCellSource(kind, std::move(source));
    }
    void setUnfolded(int line, bool unfolded);
    /// Unfolds the heading and the structs that the subject lies under.
    void unfoldTo(const Subject& subject);

    const MatrixRows& rows() const { return m_rows; }
    const PropertyRow& rowAt(int line) const { return *m_rows.lines()[line]; }
    const std::vector<MatrixColumn>& columns() const { return m_columns; }
    std::optional<int> sectionOf(const MatrixColumn& column) const;
    /// Whether a rule is drawn to the right of the section.
    bool endsGroup(int section) const;
    const ColumnChoice& columnChoice() const { return m_choice; }
    /// The properties that are listed, in their order.
    std::vector<Subject> subjects() const;
    /// The lines with the titles above them, parted by tabs, as a spreadsheet takes them. Headings are left out.
    QString tableText(std::span<const int> lines) const;
    bool canSortBy(const MatrixColumn& column) const;
    QString textAt(const PropertyRow& row, const MatrixColumn& column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void finishReset();
    QString toolTipAt(const PropertyRow& row, const MatrixColumn& column) const;
    QString spokenTextAt(const PropertyRow& row, const MatrixColumn& column) const;

    MatrixRows m_rows;
    ColumnChoice m_choice;
    std::vector<MatrixColumn> m_columns;
};

} // namespace propscope::ui
