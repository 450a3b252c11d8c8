#pragma once

#include "ui/matrix/MatrixModel.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedLayout;
class QToolButton;

namespace propscope::ui {

class CaptionBar;
class ColumnSetBar;
class FoundNames;
class MatrixView;

/// The properties: a caption, the sets of columns, the matrix, and what is said when it has no rows.
class MatrixPanel : public QWidget {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { NewScope, NewSearch, Reloaded };

    explicit MatrixPanel(QWidget* parent = nullptr);

    /// `insteadOf` is the title of the scope that the user chose, if a search found nothing in it.
    void setSource(MatchesPtr matches, Scope scope, Change change, const QString& insteadOf = {});
    /// Makes the column appear, or fills it anew. A source without text takes it away.
    void setCellSource(MatrixColumn::Kind kind, CellSource source);
    /// The same, shown with the next setSource().
    void prepareCellSource(MatrixColumn::Kind kind, CellSource source);
    /// Unfolds what the subject lies under and makes it current. False if the filter or the scope leaves it out.
    bool reveal(const Subject& subject);
    void showColumnSet(ColumnSet set);

    const MatrixModel& model() const { return *m_model; }
    MatrixView& view() const { return *m_view; }
    FoundNames& foundNames() const { return *m_foundNames; }
    QMenu* columnMenu() const;

    void loadSettings(const QSettings& settings);
    void saveSettings(QSettings& settings) const;

signals:
    void wholeProjectRequested();
    void clearSearchRequested();
    /// By the user.
    void columnSetChosen(propscope::ColumnSet set);

private:
    QWidget* createEmptyPage();
    void describe(const QString& insteadOf);
    QString summary() const;
    int matchesElsewhere() const;
    void explainEmptiness();
    void chooseColumns(const ColumnChoice& choice);

    MatrixModel* m_model;
    MatrixView* m_view;
    CaptionBar* m_caption;
    ColumnSetBar* m_sets;
    FoundNames* m_foundNames;
    QStackedLayout* m_pages;
    QLabel* m_emptyText;
    QToolButton* m_widenButton;
    QPushButton* m_clearButton;
};

} // namespace propscope::ui
