#include "ui/matrix/MatrixPanel.h"

#include "core/base/QtText.h"
#include "ui/matrix/ColumnSetBar.h"
#include "ui/matrix/FoundNames.h"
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
      m_caption(new CaptionBar), m_sets(new ColumnSetBar(*m_model)), m_foundNames(new FoundNames),
      m_pages(new QStackedLayout), m_emptyText(new QLabel), m_widenButton(new QToolButton),
      m_clearButton(new QPushButton(tr("Clear Search")))
{
    m_widenButton->setObjectName("widenSearch");
    m_widenButton->setIcon(glyphIcon(Glyph::Search));
    m_widenButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_widenButton->setAutoRaise(true);
    m_caption->setObjectName("matrixCaption");
    m_caption->addControl(m_widenButton);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_foundNames);
    layout->addWidget(m_sets);
    layout->addLayout(m_pages, 1);
    m_pages->addWidget(m_view);
    m_pages->addWidget(createEmptyPage());

    connect(m_view, &MatrixView::headerMenuRequested, this, [this](const QPoint& at) { columnMenu()->popup(at); });
    connect(m_sets, &ColumnSetBar::chosen, this, [this](const ColumnChoice& choice) {
        const bool otherSet = choice.set != m_model->columnChoice().set;
        chooseColumns(choice);
        if (otherSet)
            emit columnSetChosen(choice.set);
    });
    connect(m_sets, &ColumnSetBar::resetRequested, this, [this] {
        m_view->resetWidths();
        chooseColumns({.set = m_model->columnChoice().set});
    });
    connect(m_widenButton, &QToolButton::clicked, this, &MatrixPanel::wholeProjectRequested);
    connect(m_clearButton, &QPushButton::clicked, this, &MatrixPanel::clearSearchRequested);
    describe({});
}

QWidget* MatrixPanel::createEmptyPage()
{
    m_emptyText->setObjectName("emptyMatrixText");
    m_emptyText->setTextFormat(Qt::PlainText);
    m_emptyText->setAlignment(Qt::AlignCenter);
    m_emptyText->setWordWrap(true);
    m_emptyText->setMinimumWidth(1);
    m_emptyText->setForegroundRole(QPalette::PlaceholderText);

    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(page);
    column->setSpacing(12);
    column->addStretch(2);
    column->addWidget(m_emptyText);
    column->addWidget(m_clearButton, 0, Qt::AlignHCenter);
    column->addStretch(3);
    return page;
}

QMenu* MatrixPanel::columnMenu() const
{
    return m_sets->menu();
}

void MatrixPanel::setSource(MatchesPtr matches, Scope scope, Change change, const QString& insteadOf)
{
    if (change == Change::NewScope)
        m_view->forgetCurrent();
    m_view->change(change == Change::Reloaded ? MatrixView::Scroll::Keep : MatrixView::Scroll::ToTop,
                   [&] { m_model->setSource(std::move(matches), std::move(scope)); });
    describe(insteadOf);
}

void MatrixPanel::setCellSource(MatrixColumn::Kind kind, CellSource source)
{
    m_view->change(MatrixView::Scroll::Keep, [&] { m_model->setCellSource(kind, std::move(source)); });
}

void MatrixPanel::prepareCellSource(MatrixColumn::Kind kind, CellSource source)
{
    m_model->prepareCellSource(kind, std::move(source));
}

bool MatrixPanel::reveal(const Subject& subject)
{
    m_view->change(MatrixView::Scroll::Keep, [&] { m_model->unfoldTo(subject); });
    return m_view->choose(RowKey::of(subject));
}

void MatrixPanel::showColumnSet(ColumnSet set)
{
    ColumnChoice choice = m_model->columnChoice();
    choice.set = set;
    chooseColumns(choice);
}

void MatrixPanel::describe(const QString& insteadOf)
{
    const bool empty = m_model->rowCount() == 0;
    m_caption->setTitle(m_model->rows().scope().title,
                        insteadOf.isEmpty() ? summary() : tr("%1 · none in %2").arg(summary(), insteadOf));
    const int elsewhere = matchesElsewhere();
    m_widenButton->setText(tr("%L1 more in the project").arg(elsewhere));
    m_widenButton->setVisible(elsewhere > 0);
    if (empty)
        explainEmptiness();
    m_pages->setCurrentIndex(empty ? 1 : 0);
    // A hidden widget that is given the focus takes it later, when it is shown, from wherever the user is typing.
    setFocusProxy(empty ? nullptr : m_view);
}

int MatrixPanel::matchesElsewhere() const
{
    const MatchesPtr& matches = m_model->rows().matches();
    if (!matches || !matches->filter().isSearch())
        return 0;
    int elsewhere = matches->countInProject();
    const Scope& scope = m_model->rows().scope();
    const std::span<const Type> own = matches->snapshot().project()->projectTypes();
    for (const Type* listed : scope.types) {
        for (const Type* type = listed; liesIn(type, own); type = scope.isOneType ? type->parent : nullptr)
            elsewhere -= matches->countIn(*type);
    }
    return elsewhere;
}

QString MatrixPanel::summary() const
{
    const MatchesPtr& matches = m_model->rows().matches();
    const Scope& scope = m_model->rows().scope();
    if (!matches)
        return {};
    if (matches->filter().isSearch()) {
        const int found = m_model->rows().matchCount();
        return found == 1 ? tr("1 match") : tr("%L1 matches").arg(found);
    }
    std::size_t properties = 0;
    for (const Type* type : scope.types)
        properties += type->properties.size();
    QStringList parts{properties == 0   ? tr("no properties of its own")
                      : properties == 1 ? tr("1 property")
                                        : tr("%L1 properties").arg(properties)};
    if (scope.isOneType && scope.about->kind() != TypeKind::Enum && !scope.about->parentName().empty()) {
        const QString parent = toQString(scope.about->parentName());
        parts << (scope.about->parent ? tr("derives from %1") : tr("derives from %1, which was not found")).arg(parent);
    }
    return parts.join(QStringLiteral(" · "));
}

void MatrixPanel::explainEmptiness()
{
    const MatchesPtr& matches = m_model->rows().matches();
    const bool searching = matches && matches->filter().isSearch();
    if (!matches)
        m_emptyText->setText(tr("Open a project to see its properties."));
    else if (searching)
        m_emptyText->setText(tr("No property in the project matches the search."));
    else
        m_emptyText->setText(tr("%1 has no properties.").arg(m_model->rows().scope().title));
    m_clearButton->setVisible(searching);
}

void MatrixPanel::chooseColumns(const ColumnChoice& choice)
{
    m_view->change(MatrixView::Scroll::Keep, [&] { m_model->setColumnChoice(choice); });
    m_sets->showChoice();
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

} // namespace propscope::ui
