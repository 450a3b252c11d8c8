#pragma once

#include "ui/matrix/MatrixModel.h"

#include <QWidget>

class QActionGroup;
class QMenu;
class QTabBar;

namespace propscope::ui {

/// A tab for each set of columns, and the menu that hides columns of the current one.
class ColumnSetBar : public QWidget {
    Q_OBJECT

public:
    explicit ColumnSetBar(const MatrixModel& model);

    /// Follows the model's choice.
    void showChoice();
    QMenu* menu() const { return m_menu; }

signals:
    void chosen(const propscope::ui::ColumnChoice& choice);
    void resetRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void chooseSet(ColumnSet set);
    void fillMenu();
    void fillFlagMenu();
    void addSwitch(QMenu& menu, const MatrixColumn& column, bool shown);

    const MatrixModel* m_model;
    QTabBar* m_tabs;
    QActionGroup* m_sets;
    QMenu* m_menu;
    QMenu* m_flagMenu;
};

} // namespace propscope::ui
