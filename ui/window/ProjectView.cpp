#include "ui/window/ProjectView.h"

#include "core/base/QtText.h"
#include "core/rules/replication/Replication.h"
#include "ui/matrix/MatrixView.h"
#include "ui/matrix/SideBySide.h"
#include "ui/problems/ProblemDetail.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/source/SourceView.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/tree/TypeTreePanel.h"
#include "ui/uses/UsesPanel.h"
#include "ui/window/parts/DefaultColumn.h"

#include <QApplication>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

QSplitter* createSplitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

/// Sizes that are larger than any screen act as proportions.
void divide(QSplitter& splitter, int firstPercent)
{
    splitter.setSizes({firstPercent * 100, (100 - firstPercent) * 100});
}

void focusInside(QWidget& panel)
{
    for (QWidget* next = panel.nextInFocusChain(); next != &panel && !panel.focusProxy();
         next = next->nextInFocusChain()) {
        if (panel.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus)) {
            next->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    panel.setFocus(Qt::TabFocusReason);
}

} // namespace

ProjectView::ProjectView()
    : m_tree(new TypeTreePanel), m_matrix(new MatrixPanel), m_sideBySide(new SideBySide),
      m_targeting(new TargetingPage(nullptr)), m_source(new SourceView(nullptr)), m_uses(new UsesPanel),
      m_problems(new ProblemsPanel(nullptr)), m_inspector(new Inspector(*new WhyPanel(nullptr), *m_source, this)),
      m_navigator(new Navigator(*m_tree, *m_matrix, *m_inspector, this)), m_pageTabs(new QTabBar(this)),
      m_pages(new QStackedWidget), m_bottomTabs(new QTabWidget), m_side(new QStackedWidget),
      m_treeSplitter(createSplitter("tree", Qt::Horizontal, m_tree, m_pages)),
      m_bottomSplitter(createSplitter("bottom", Qt::Vertical, m_treeSplitter, m_bottomTabs)),
      m_whySplitter(createSplitter("why", Qt::Horizontal, m_bottomSplitter, m_side))
{
    layOut();
    connectPanels();
    connectUses();
}

void ProjectView::layOut()
{
    m_pageTabs->setObjectName("pageTabs");
    m_pageTabs->setAccessibleName(tr("Pages"));
    m_pageTabs->setDrawBase(false);
    m_pageTabs->setUsesScrollButtons(false);
    addPage(m_matrix, tr("Properties"));
    addPage(m_sideBySide, tr("Side by Side"));
    addPage(m_targeting, tr("Targeting"));
    m_side->addWidget(&m_inspector->why());
    m_side->addWidget(&m_problems->detail());
    m_bottomTabs->setObjectName("bottomTabs");
    m_bottomTabs->setDocumentMode(true);
    addDetailTab(m_source, tr("Source"));
    addDetailTab(m_uses, tr("Uses"));
    addDetailTab(m_problems, tr("Problems"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_whySplitter);
    resetLayout();
    fitToPage();
}

void ProjectView::addPage(QWidget* page, const QString& title)
{
    m_pages->addWidget(page);
    m_pageTabs->addTab(title);
}

void ProjectView::addDetailTab(QWidget* panel, const QString& title)
{
    m_bottomTabs->addTab(panel, title);
}

void ProjectView::connectPanels()
{
    WhyPanel* why = &m_inspector->why();
    connect(m_pageTabs, &QTabBar::currentChanged, this, &ProjectView::fitToPage);
    connect(m_tree, &TypeTreePanel::typeMenuRequested, this, &ProjectView::showTypeMenu);
    connect(m_matrix, &MatrixPanel::columnSetChosen, this, &ProjectView::openFirstAnswer);
    connect(&m_matrix->view(), &MatrixView::rowMenuRequested, this, &ProjectView::showRowMenu);
    connect(m_sideBySide, &SideBySide::subjectChosen, this,
            [this](const QString& subject) { m_navigator->select(subject); });
    connect(why, &WhyPanel::subjectRequested, this, &ProjectView::select);
    connect(why, &WhyPanel::locationRequested, this, &ProjectView::followLink);
    connect(m_targeting, &TargetingPage::locationRequested, this, &ProjectView::followLink);
    connect(m_problems, &ProblemsPanel::subjectRequested, this, &ProjectView::selectNearest);
    connect(m_problems, &ProblemsPanel::detailWanted, this, &ProjectView::showProblemDetail);
    connect(qApp, &QApplication::focusChanged, m_side, [this](QWidget*, QWidget* focused) {
        if (m_treeSplitter->isAncestorOf(focused))
            showProblemDetail(false);
    });
    connect(m_problems, &ProblemsPanel::locationRequested, this, &ProjectView::followLink);
}

void ProjectView::open(const SnapshotPtr& snapshot)
{
    m_navigator->forget();
    m_sideBySide->showTypes({}, {});
    refresh(snapshot);
    for (QWidget* page : std::initializer_list<QWidget*>{m_sideBySide, m_matrix})
        m_pageTabs->setTabEnabled(m_pages->indexOf(page), snapshot != nullptr);
    if (snapshot)
        showPage(m_matrix);
}

void ProjectView::refresh(const SnapshotPtr& snapshot)
{
    const ProjectPtr project = snapshot ? snapshot->project() : nullptr;
    m_matrix->prepareCellSource(MatrixColumn::Kind::Default, defaultColumnOf(project));
    m_snapshot = snapshot;
    setUses(nullptr);
    const auto conditionOf = [project](const Subject& subject) {
        return project ? toQString(replicationConditionOf(Overlay(*project), subject)).remove("COND_") : QString();
    };
    m_matrix->prepareCellSource(MatrixColumn::Kind::Condition, {.text = conditionOf});
    m_navigator->setSnapshot(snapshot);
    const CellSource* defaults = m_matrix->model().rows().cellSource(MatrixColumn::Kind::Default);
    m_sideBySide->setProject(project, defaults ? *defaults : CellSource());
    m_targeting->setProject(project);
}

void ProjectView::setQuery(const Query& query)
{
    m_navigator->setQuery(query);
    if (m_navigator->project() && !query.empty())
        showPage(m_matrix);
}

void ProjectView::select(const QString& subject)
{
    if (m_navigator->project())
        showPage(m_matrix);
    m_navigator->select(subject);
}

void ProjectView::selectNearest(const QString& subject)
{
    for (const QString& name : {subject, subject.section("::", 0, 0)}) {
        if (m_navigator->project() && findSubject(*m_navigator->project(), name.toStdString())) {
            select(name);
            return;
        }
    }
}

void ProjectView::goBack()
{
    showPage(m_matrix);
    m_navigator->goBack();
}

void ProjectView::goForward()
{
    showPage(m_matrix);
    m_navigator->goForward();
}

void ProjectView::openFirstAnswer()
{
    const std::vector<MatrixColumn>& columns = m_matrix->model().columns();
    const auto first = std::ranges::find(columns, MatrixColumn::Kind::Verdict, &MatrixColumn::kind);
    if (first != columns.end())
        m_inspector->why().showTopic(first->question);
}

void ProjectView::showSideBySide(const QString& left, const QString& right)
{
    m_sideBySide->showTypes(left, right);
    focusPane(Pane::SideBySide);
}

void ProjectView::followLink(const Location& location)
{
    if (!location.file)
        return;
    m_inspector->showLink(location);
    // A tab widget would pass the focus to the page's first button, which starts an editor.
    const bool takesFocus = m_bottomTabs->isAncestorOf(window()->focusWidget());
    m_bottomTabs->show();
    m_bottomTabs->setCurrentWidget(m_source);
    if (takesFocus)
        m_source->setFocus();
}

void ProjectView::showProblemDetail(bool shown)
{
    m_side->setCurrentWidget(shown ? static_cast<QWidget*>(&m_problems->detail()) : &m_inspector->why());
}

void ProjectView::showPage(QWidget* page)
{
    showProblemDetail(false);
    m_pageTabs->setCurrentIndex(m_pages->indexOf(page));
}

void ProjectView::fitToPage()
{
    QWidget* page = m_pages->widget(m_pageTabs->currentIndex());
    if (const Type* type = m_tree->scope().about; type && page == m_sideBySide && m_sideBySide->isEmpty())
        m_sideBySide->showTypes(toQString(type->name()), {});
    m_pages->setCurrentWidget(page);
    m_tree->setVisible(page == m_matrix);
    m_side->setVisible(page != m_targeting);
    m_bottomTabs->setVisible(page != m_targeting);
    // A stack is as wide as its widest page, even a hidden one.
    const QSizePolicy::Policy policy = page == m_targeting ? QSizePolicy::Preferred : QSizePolicy::Ignored;
    m_targeting->setSizePolicy(policy, policy);
}

void ProjectView::focusPane(Pane pane)
{
    if (!m_navigator->project() && pane != Pane::Targeting)
        return;
    QWidget* const panels[] = {m_tree,     m_matrix,    &m_inspector->why(), m_source,
                               m_problems, m_targeting, m_sideBySide,        m_uses};
    QWidget* panel = panels[std::to_underlying(pane)];
    if (m_bottomTabs->indexOf(panel) >= 0) {
        m_bottomTabs->show();
        m_bottomTabs->setCurrentWidget(panel);
    } else if (m_pages->indexOf(panel) >= 0) {
        showPage(panel);
    } else if (!panel->isVisible()) {
        showPage(m_matrix);
    }
    focusInside(*panel);
}

void ProjectView::loadLayout(const QSettings& settings)
{
    for (QSplitter* splitter : {m_treeSplitter, m_bottomSplitter, m_whySplitter})
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    m_tree->setGrouping(settings.value("layout/byInheritance").toBool() ? Grouping::Inheritance : Grouping::Module);
    m_matrix->loadSettings(settings);
}

void ProjectView::saveLayout(QSettings& settings) const
{
    for (const QSplitter* splitter : {m_treeSplitter, m_bottomSplitter, m_whySplitter})
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    settings.setValue("layout/byInheritance", m_tree->grouping() == Grouping::Inheritance);
    m_matrix->saveSettings(settings);
}

void ProjectView::resetLayout()
{
    divide(*m_whySplitter, 72);
    divide(*m_bottomSplitter, 70);
    divide(*m_treeSplitter, 25);
}

} // namespace propscope::ui
