#pragma once

#include "ui/matrix/MatrixModel.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedLayout;

namespace propscope::ui {

class CaptionBar;
class MatrixView;

/// The Properties tab: a caption, the matrix, its menu of columns, and what is said when it has no rows.
class MatrixPanel : public QWidget {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { NewScope, NewSearch, Reloaded };

    explicit MatrixPanel(QWidget* parent = nullptr);

    void setSource(MatchesPtr matches, Scope scope, Change change);
    /// Unfolds what the subject lies under and makes it current. False if the filter or the scope leaves it out.
    bool reveal(const Subject& subject);

    const MatrixModel& model() const { return *m_model; }
    MatrixView& view() const { return *m_view; }
    QMenu* columnMenu() const { return m_columnMenu; }

    void loadSettings(const QSettings& settings);
    void saveSettings(QSettings& settings) const;
    void resetColumns();

signals:
    void wholeProjectRequested();
    void clearSearchRequested();

private:
    QWidget* createEmptyPage();
    void describe();
    QString summary() const;
    void explainEmptiness();
    void fillColumnMenu();
    void addColumnSwitch(QMenu& menu, const MatrixColumn& column, const QString& text, bool shown);
    void chooseColumns(const ColumnChoice& choice);

    MatrixModel* m_model;
    MatrixView* m_view;
    CaptionBar* m_caption;
    QMenu* m_columnMenu;
    QMenu* m_flagMenu;
    QStackedLayout* m_pages;
    QLabel* m_emptyText;
    QPushButton* m_widenButton;
    QPushButton* m_clearButton;
};

} // namespace propscope::ui
