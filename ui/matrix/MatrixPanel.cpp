#include "ui/matrix/MatrixPanel.h"

#include "core/base/QtText.h"
#include "ui/matrix/MatrixView.h"
#include "ui/widgets/CaptionBar.h"
#include "ui/widgets/Glyphs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

namespace propscope::ui {

MatrixPanel::MatrixPanel(QWidget* parent)
    : QWidget(parent), m_model(new MatrixModel(this)), m_view(new MatrixView(*m_model, this)),
      m_caption(new CaptionBar), m_columnMenu(new QMenu(tr("&Columns"), this)),
      m_flagMenu(new QMenu(tr("&Flags"), this)), m_pages(new QStackedLayout), m_emptyText(new QLabel),
      m_widenButton(new QPushButton(tr("Search the Whole Project"))), m_clearButton(new QPushButton(tr("Clear Search")))
{
    auto* columns = new QToolButton;
    columns->setText(tr("Columns"));
    columns->setIcon(glyphIcon(Glyph::Columns));
    columns->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    columns->setAutoRaise(true);
    m_caption->addControl(columns);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addLayout(m_pages);
    m_pages->addWidget(m_view);
    m_pages->addWidget(createEmptyPage());

    connect(columns, &QToolButton::clicked, this,
            [this, columns] { m_columnMenu->popup(columns->mapToGlobal(columns->rect().bottomLeft())); });
    connect(m_view, &MatrixView::headerMenuRequested, this, [this](const QPoint& at) { m_columnMenu->popup(at); });
    connect(m_columnMenu, &QMenu::aboutToShow, this, &MatrixPanel::fillColumnMenu);
    connect(m_widenButton, &QPushButton::clicked, this, [this] {
        emit wholeProjectRequested();
        // Entering by the keyboard selects the first match, but the view may have been handed the focus already.
        m_view->clearFocus();
        m_view->setFocus(Qt::TabFocusReason);
    });
    connect(m_clearButton, &QPushButton::clicked, this, &MatrixPanel::clearSearchRequested);
    describe();
}

QWidget* MatrixPanel::createEmptyPage()
{
    m_emptyText->setObjectName("emptyMatrixText");
    m_emptyText->setTextFormat(Qt::PlainText);
    m_emptyText->setAlignment(Qt::AlignCenter);
    m_emptyText->setWordWrap(true);
    m_emptyText->setMinimumWidth(1);
    m_emptyText->setForegroundRole(QPalette::PlaceholderText);
    m_widenButton->setObjectName("widenSearch");
    m_widenButton->setAutoDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_widenButton);
    buttons->addWidget(m_clearButton);
    buttons->addStretch();

    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(m_emptyText);
    column->addLayout(buttons);
    column->addStretch(3);
    return page;
}

void MatrixPanel::setSource(MatchesPtr matches, Scope scope, Change change)
{
    if (change == Change::NewScope)
        m_view->forgetCurrent();
    m_view->change(change == Change::Reloaded ? MatrixView::Scroll::Keep : MatrixView::Scroll::ToTop,
                   [&] { m_model->setSource(std::move(matches), std::move(scope)); });
    describe();
}

bool MatrixPanel::reveal(const Subject& subject)
{
    m_view->change(MatrixView::Scroll::Keep, [&] { m_model->unfoldTo(subject); });
    return m_view->choose(RowKey::of(subject));
}

void MatrixPanel::describe()
{
    const bool empty = m_model->rowCount() == 0;
    m_caption->setTitle(m_model->rows().scope().title, summary());
    if (empty)
        explainEmptiness();
    m_pages->setCurrentIndex(empty ? 1 : 0);
    setFocusProxy(empty && !m_widenButton->isHidden() ? static_cast<QWidget*>(m_widenButton) : m_view);
}

QString MatrixPanel::summary() const
{
    const MatchesPtr& matches = m_model->rows().matches();
    const Scope& scope = m_model->rows().scope();
    if (!matches)
        return {};
    std::size_t found = 0;
    std::size_t properties = 0;
    std::size_t plain = 0;
    for (const Type* type : scope.types) {
        found += matches->countIn(*type);
        properties += type->properties.size();
        plain += matches->filter().showsPlainMembers ? type->plainMembers.size() : 0;
    }
    QStringList parts;
    if (scope.isOneType && scope.about->kind() != TypeKind::Enum && !scope.about->parentName().empty()) {
        const QString parent = toQString(scope.about->parentName());
        parts << (scope.about->parent ? tr("derives from %1") : tr("derives from %1, which was not found")).arg(parent);
    }
    if (matches->filter().isSearch()) {
        parts << tr("%L1 of %L2 match").arg(found).arg(properties + plain);
    } else {
        parts << (properties == 1 ? tr("1 property") : tr("%L1 properties").arg(properties));
        if (plain > 0)
            parts << tr("%L1 without UPROPERTY").arg(plain);
    }
    return parts.join(QStringLiteral(" · "));
}

void MatrixPanel::explainEmptiness()
{
    const MatchesPtr& matches = m_model->rows().matches();
    const QString& title = m_model->rows().scope().title;
    const bool searching = matches && matches->filter().isSearch();
    const int elsewhere = searching ? matches->countInProject() : 0;
    if (!matches)
        m_emptyText->setText(tr("Open a project to see its properties."));
    else if (!searching)
        m_emptyText->setText(tr("%1 has no properties.").arg(title));
    else if (elsewhere > 0)
        m_emptyText->setText(
            tr("Nothing in %2 matches the search. Matches in the whole project: %L1.").arg(elsewhere).arg(title));
    else
        m_emptyText->setText(tr("Nothing in %1 matches the search.").arg(title));
    m_widenButton->setVisible(elsewhere > 0);
    m_clearButton->setVisible(searching);
}

void MatrixPanel::fillColumnMenu()
{
    const ColumnChoice& choice = m_model->columnChoice();
    m_columnMenu->clear();
    m_flagMenu->clear();
    addColumnSwitch(*m_columnMenu, {MatrixColumn::Kind::Owner}, tr("Owner"), choice.showsOwner);
    addColumnSwitch(*m_columnMenu, {MatrixColumn::Kind::Type}, tr("Type"), choice.showsType);
    m_columnMenu->addSeparator();
    for (const QuestionInfo& info : allQuestions()) {
        addColumnSwitch(*m_columnMenu, MatrixColumn::of(info.question), info.title.translated(),
                        !choice.hiddenQuestions.has(info.question));
    }
    m_columnMenu->addSeparator();
    m_columnMenu->addMenu(m_flagMenu);
    m_columnMenu->addAction(tr("&Reset Columns"), this, &MatrixPanel::resetColumns);

    PropertyFlags named;
    for (const FlagInfo& info : allFlags())
        named |= info.flag;
    const auto addPreset = [&](const QString& text, PropertyFlags pinned, PropertyFlags hidden) {
        ColumnChoice preset = choice;
        preset.pinnedFlags = pinned;
        preset.hiddenFlags = hidden;
        m_flagMenu->addAction(text, this, [this, preset] { chooseColumns(preset); });
    };
    addPreset(tr("Those &Set in View"), {}, {});
    addPreset(tr("&All"), named, {});
    addPreset(tr("&None"), {}, PropertyFlags::all());
    m_flagMenu->addSeparator();
    for (const PropertyFlag flag : flagsIn(named | m_model->rows().flagsInView())) {
        const MatrixColumn column = MatrixColumn::of(flag);
        addColumnSwitch(*m_flagMenu, column, column.label(), m_model->sectionOf(column).has_value());
    }
}

void MatrixPanel::addColumnSwitch(QMenu& menu, const MatrixColumn& column, const QString& text, bool shown)
{
    QAction* action = menu.addAction(text, this, [this, column](bool checked) {
        ColumnChoice choice = m_model->columnChoice();
        choice.setShown(column, checked);
        chooseColumns(choice);
    });
    action->setCheckable(true);
    action->setChecked(shown);
}

void MatrixPanel::chooseColumns(const ColumnChoice& choice)
{
    m_view->change(MatrixView::Scroll::Keep, [&] { m_model->setColumnChoice(choice); });
}

void MatrixPanel::loadSettings(const QSettings& settings)
{
    m_view->loadWidths(settings);
    chooseColumns(ColumnChoice::load(settings));
}

void MatrixPanel::saveSettings(QSettings& settings) const
{
    m_view->saveWidths(settings);
    m_model->columnChoice().save(settings);
}

void MatrixPanel::resetColumns()
{
    m_view->resetWidths();
    chooseColumns({});
}

} // namespace propscope::ui
