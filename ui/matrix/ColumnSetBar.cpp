#include "ui/matrix/ColumnSetBar.h"

#include "ui/widgets/Glyphs.h"
#include "ui/widgets/theme/Theme.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>

namespace propscope::ui {

ColumnSetBar::ColumnSetBar(const MatrixModel& model)
    : m_model(&model), m_tabs(new QTabBar), m_sets(new QActionGroup(this)), m_menu(new QMenu(tr("&Columns"), this)),
      m_flagMenu(new QMenu(tr("&Flags"), this))
{
    m_tabs->setObjectName("columnSets");
    m_tabs->setAccessibleName(tr("Sets of columns"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    for (const ColumnSet set : kColumnSets) {
        QAction* action = m_sets->addAction(columnSetTitle(set).translated());
        action->setCheckable(true);
        action->setShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + m_tabs->count()));
        connect(action, &QAction::triggered, this, [this, set] { chooseSet(set); });
        m_tabs->addTab(action->text());
    }
    addActions(m_sets->actions());

    auto* columns = new QToolButton;
    columns->setText(tr("Columns"));
    columns->setIcon(glyphIcon(Glyph::Columns));
    columns->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    columns->setAutoRaise(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(m_tabs, 1);
    row->addWidget(columns);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { chooseSet(kColumnSets[index]); });
    connect(columns, &QToolButton::clicked, this,
            [this, columns] { m_menu->popup(columns->mapToGlobal(columns->rect().bottomLeft())); });
    connect(m_menu, &QMenu::aboutToShow, this, &ColumnSetBar::fillMenu);
    showChoice();
}

void ColumnSetBar::showChoice()
{
    const auto index = std::ranges::find(kColumnSets, m_model->columnChoice().set) - std::begin(kColumnSets);
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(index));
    m_sets->actions().at(index)->setChecked(true);
}

void ColumnSetBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
}

void ColumnSetBar::chooseSet(ColumnSet set)
{
    ColumnChoice choice = m_model->columnChoice();
    choice.set = set;
    emit chosen(choice);
}

void ColumnSetBar::fillMenu()
{
    const ColumnChoice& choice = m_model->columnChoice();
    m_menu->clear();
    m_menu->addActions(m_sets->actions());
    m_menu->addSeparator();
    for (const MatrixColumn& column : columnsOf(choice.set))
        addSwitch(*m_menu, column, !choice.hidden.contains(column.id()));
    if (choice.set == ColumnSet::Flags) {
        fillFlagMenu();
        m_menu->addMenu(m_flagMenu);
    }
    m_menu->addSeparator();
    m_menu->addAction(tr("&Reset Columns"), this, &ColumnSetBar::resetRequested);
}

void ColumnSetBar::fillFlagMenu()
{
    PropertyFlags named;
    for (const FlagInfo& info : allFlags())
        named |= info.flag;
    const auto addPreset = [this](const QString& text, PropertyFlags pinned, PropertyFlags hidden) {
        ColumnChoice preset = m_model->columnChoice();
        preset.pinnedFlags = pinned;
        preset.hiddenFlags = hidden;
        m_flagMenu->addAction(text, this, [this, preset] { emit chosen(preset); });
    };
    m_flagMenu->clear();
    addPreset(tr("Those &Set in View"), {}, {});
    addPreset(tr("&All"), named, {});
    addPreset(tr("&None"), {}, PropertyFlags::all());
    m_flagMenu->addSeparator();
    for (const PropertyFlag flag : flagsIn(named | m_model->rows().flagsInView()))
        addSwitch(*m_flagMenu, MatrixColumn::of(flag), m_model->sectionOf(MatrixColumn::of(flag)).has_value());
}

void ColumnSetBar::addSwitch(QMenu& menu, const MatrixColumn& column, bool shown)
{
    QAction* action = menu.addAction(column.label(), this, [this, column](bool checked) {
        ColumnChoice choice = m_model->columnChoice();
        choice.setShown(column, checked);
        emit chosen(choice);
    });
    action->setCheckable(true);
    action->setChecked(shown);
}

} // namespace propscope::ui
