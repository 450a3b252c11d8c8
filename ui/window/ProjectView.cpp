#include "ui/window/ProjectView.h"

#include "ui/matrix/MatrixView.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/source/SourceView.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/tree/TypeTreePanel.h"
#include "ui/why/WhyPanel.h"
#include "ui/window/Inspector.h"

#include <QSettings>
#include <QSplitter>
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
    : m_tree(new TypeTreePanel), m_matrix(new MatrixPanel), m_targeting(new TargetingPage(nullptr)),
      m_source(new SourceView(nullptr)), m_problems(new ProblemsPanel(nullptr)),
      m_inspector(new Inspector(*new WhyPanel(nullptr), *m_source, this)), m_mainTabs(new QTabWidget),
      m_bottomTabs(new QTabWidget), m_treeSplitter(createSplitter("tree", Qt::Horizontal, m_tree, m_mainTabs)),
      m_bottomSplitter(createSplitter("bottom", Qt::Vertical, m_treeSplitter, m_bottomTabs)),
      m_whySplitter(createSplitter("why", Qt::Horizontal, m_bottomSplitter, &m_inspector->why()))
{
    layOut();
    connectPanels();
}

void ProjectView::layOut()
{
    m_mainTabs->setObjectName("mainTabs");
    m_mainTabs->setDocumentMode(true);
    m_mainTabs->addTab(m_matrix, tr("Properties"));
    m_mainTabs->addTab(m_targeting, tr("Targeting"));
    m_bottomTabs->setObjectName("bottomTabs");
    m_bottomTabs->setDocumentMode(true);
    m_bottomTabs->addTab(m_source, tr("Source"));
    m_bottomTabs->addTab(m_problems, tr("Problems"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_whySplitter);
    resetLayout();
    fitToTab();
}

void ProjectView::connectPanels()
{
    WhyPanel* why = &m_inspector->why();
    connect(m_mainTabs, &QTabWidget::currentChanged, this, &ProjectView::fitToTab);
    connect(m_tree, &TypeTreePanel::scopeChanged, this, &ProjectView::followTree);
    connect(m_matrix, &MatrixPanel::wholeProjectRequested, m_tree, &TypeTreePanel::selectProject);
    connect(m_matrix, &MatrixPanel::clearSearchRequested, this, &ProjectView::clearSearchRequested);
    connect(&m_matrix->view(), &MatrixView::cellChosen, m_inspector, &Inspector::showCell);
    connect(why, &WhyPanel::subjectRequested, this, &ProjectView::select);
    connect(why, &WhyPanel::locationRequested, this, &ProjectView::followLink);
    connect(m_targeting, &TargetingPage::locationRequested, this, &ProjectView::followLink);
    connect(m_problems, &ProblemsPanel::subjectRequested, this, &ProjectView::selectNearest);
    connect(m_problems, &ProblemsPanel::locationRequested, this, &ProjectView::followLink);
}

void ProjectView::open(const SnapshotPtr& snapshot)
{
    m_tree->setMatches(nullptr);
    m_matrix->setSource(nullptr, {}, MatrixPanel::Change::NewScope);
    m_inspector->forget();
    refresh(snapshot);
    m_mainTabs->setTabEnabled(m_mainTabs->indexOf(m_matrix), snapshot != nullptr);
    if (snapshot)
        m_mainTabs->setCurrentWidget(m_matrix);
}

void ProjectView::refresh(const SnapshotPtr& snapshot)
{
    show(snapshot, MatrixPanel::Change::Reloaded);
    const ProjectPtr project = snapshot ? snapshot->project() : nullptr;
    std::vector<Problem> problems = snapshot ? snapshot->problems() : std::vector<Problem>();
    m_bottomTabs->setTabText(m_bottomTabs->indexOf(m_problems),
                             problems.empty() ? tr("Problems") : tr("Problems (%L1)").arg(problems.size()));
    m_problems->setProblems(project, std::move(problems));
    m_targeting->setProject(project);
    m_inspector->setProject(project);
}

void ProjectView::show(const SnapshotPtr& snapshot, MatrixPanel::Change change)
{
    m_matches = snapshot ? std::make_shared<const Matches>(snapshot, m_filter, m_matches.get()) : nullptr;
    m_tree->setMatches(m_matches);
    m_matrix->setSource(m_matches, m_tree->scope(), change);
}

void ProjectView::setQuery(const Query& query)
{
    m_filter.query = query;
    if (!m_matches)
        return;
    show(m_matches->sharedSnapshot(), MatrixPanel::Change::NewSearch);
    if (!query.empty())
        m_mainTabs->setCurrentWidget(m_matrix);
}

void ProjectView::setShowsPlainMembers(bool shown)
{
    m_filter.showsPlainMembers = shown;
    if (m_matches)
        show(m_matches->sharedSnapshot(), MatrixPanel::Change::Reloaded);
}

void ProjectView::select(const QString& subject)
{
    if (!m_matches)
        return;
    const std::expected<Selection, Message> selection =
        findSubject(*m_matches->snapshot().project(), subject.toStdString());
    if (!selection) {
        emit complained(selection.error().translated());
        return;
    }
    if (!selection->warning.empty())
        emit complained(selection->warning.translated());
    m_mainTabs->setCurrentWidget(m_matrix);
    m_tree->selectType(*selection->type);
    m_matrix->setSource(m_matches, m_tree->scope(), MatrixPanel::Change::NewScope);
    if (selection->property)
        reveal(*selection->property);
    else
        m_inspector->show(*selection);
}

void ProjectView::selectNearest(const QString& subject)
{
    for (const QString& name : {subject, subject.section("::", 0, 0)}) {
        if (m_matches && findSubject(*m_matches->snapshot().project(), name.toStdString())) {
            select(name);
            return;
        }
    }
}

void ProjectView::reveal(const Subject& subject)
{
    if (!std::ranges::all_of(subject.path, &Property::reflected))
        emit plainMembersRequested();
    if (m_matrix->reveal(subject))
        return;
    emit clearSearchRequested();
    m_matrix->reveal(subject);
}

void ProjectView::followTree()
{
    Scope scope = m_tree->scope();
    m_inspector->show({.type = scope.about});
    m_matrix->setSource(m_matches, std::move(scope), MatrixPanel::Change::NewScope);
}

void ProjectView::followLink(const Location& location)
{
    if (!location.file)
        return;
    m_inspector->showLink(location);
    // A tab widget would pass the focus to the page's first button, which starts an editor.
    const bool takesFocus = m_problems->isAncestorOf(window()->focusWidget());
    m_bottomTabs->show();
    m_bottomTabs->setCurrentWidget(m_source);
    if (takesFocus)
        m_source->setFocus();
}

void ProjectView::fitToTab()
{
    const bool onProperties = m_mainTabs->currentWidget() == m_matrix;
    m_tree->setVisible(onProperties);
    m_inspector->why().setVisible(onProperties);
    m_bottomTabs->setVisible(onProperties);
    // A tab widget is as wide as its widest page, even a hidden one.
    const QSizePolicy::Policy policy = onProperties ? QSizePolicy::Ignored : QSizePolicy::Preferred;
    m_targeting->setSizePolicy(policy, policy);
}

void ProjectView::focusPane(Pane pane)
{
    const bool atBottom = pane == Pane::Source || pane == Pane::Problems;
    if (!m_matches && pane != Pane::Targeting)
        return;
    QWidget* const panels[] = {m_tree, m_matrix, &m_inspector->why(), m_source, m_problems, m_targeting};
    QWidget* panel = panels[std::to_underlying(pane)];
    if (atBottom) {
        m_bottomTabs->show();
        m_bottomTabs->setCurrentWidget(panel);
    } else {
        m_mainTabs->setCurrentWidget(pane == Pane::Targeting ? panel : m_matrix);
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
    divide(*m_bottomSplitter, 72);
    divide(*m_treeSplitter, 23);
}

} // namespace propscope::ui
