#include "ui/window/MainWindow.h"

#include "core/base/QtText.h"
#include "core/workspace/ProjectChoice.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/fixes/FixApplier.h"
#include "ui/window/Preferences.h"
#include "ui/window/ProjectView.h"
#include "ui/window/parts/SearchBox.h"
#include "ui/window/parts/StartPage.h"
#include "ui/window/parts/StatusStrip.h"
#include "ui/window/parts/TopBar.h"

#include <QActionGroup>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

constexpr QSize kFirstWindowSize{1560, 940};

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void tickChoice(const QActionGroup& group, const QVariant& value)
{
    for (QAction* action : group.actions())
        action->setChecked(action->data() == value);
}

} // namespace

MainWindow::MainWindow(const LoadRequest& defaults)
    : m_opener(m_session, defaults), m_view(new ProjectView), m_commands(*this, m_view->matrix().columnMenu()),
      m_topBar(new TopBar(m_commands, m_view->pageTabs())), m_startPage(new StartPage(m_commands)),
      m_status(new StatusStrip), m_pages(new QStackedWidget), m_failure(new Banner), m_advice(new Banner)
{
    layOut();
    connectSession();
    connectPanels();
    connectFileCommands();
    connectOtherCommands();
    restoreSettings();
    showRecentProjects();
    showStartPage();
}

MainWindow::~MainWindow()
{
    // The panels go first, while the members that their signals reach are still there.
    delete takeCentralWidget();
}

void MainWindow::layOut()
{
    setWindowIcon(QIcon(":/icons/propscope.png"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addToolBar(m_topBar);
    setStatusBar(m_status);
    m_failure->setObjectName("failureBanner");
    m_advice->setObjectName("adviceBanner");
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_view);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_failure);
    column->addWidget(m_advice);
    column->addWidget(m_pages, 1);
    // Below the panels, so that nothing moves from under the pointer when it appears.
    column->addWidget(new FixApplier(m_session, *m_commands.undoEdit));
}

void MainWindow::connectSession()
{
    m_status->watch(m_session.job());
    m_status->watch(m_session.indexingJob());
    m_status->watch(m_export.job());
    connect(&m_session, &Workspace::indexed, this, [this] {
        m_view->setUses(m_session.uses());
        showState();
    });
    connect(m_view, &ProjectView::indexRequested, &m_session, &Workspace::index);
    connect(&m_session, &Workspace::loaded, this, &MainWindow::showProject);
    connect(&m_session, &Workspace::closed, this, &MainWindow::showStartPage);
    connect(&m_session, &Workspace::failed, this, &MainWindow::showFailure);
    connect(&m_session.job(), &WatchedJob::ended, this, &MainWindow::showState);
    connect(&m_session.watcher(), &ProjectWatcher::limitReached, this, [this] {
        m_offeredEngine.clear();
        m_advice->say(Tone::Unsure, tr("The system's limit on watched files is reached, so some changes will go "
                                       "unseen. The project is read again whenever this window gains focus."));
    });
    connect(&m_opener, &ProjectOpener::failed, this, &MainWindow::showFailure);
    connect(&m_opener, &ProjectOpener::recentProjectsChanged, this, &MainWindow::showRecentProjects);
    connect(&m_opener, &ProjectOpener::sceneRequested, this, [this](const QString& path) {
        showPane(Pane::Targeting);
        m_view->targeting().openScene(path);
    });
    connect(&m_export.job(), &WatchedJob::ended, this, &MainWindow::showState);
    connect(&m_export, &ReportExport::failed, this, &MainWindow::showFailure);
    connect(&m_export, &ReportExport::saved, this, [this](const QString& path) {
        m_failure->hide();
        m_status->announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

void MainWindow::connectPanels()
{
    SearchBox* search = &m_topBar->searchBox();
    connect(search, &SearchBox::queryChanged, this, [this, search] { m_view->setQuery(search->query()); });
    connect(search, &SearchBox::resultsRequested, this, [this](bool byEnter) {
        if (byEnter && m_view->navigator().selectFoundName())
            m_view->matrix().setFocus(Qt::OtherFocusReason);
        else if (m_view->matrix().model().rowCount() > 0)
            showPane(Pane::Properties);
    });
    connect(m_topBar, &TopBar::versionChosen, &m_opener, &ProjectOpener::useVersion);
    const Navigator* navigator = &m_view->navigator();
    connect(navigator, &Navigator::searchRequested, search, &QLineEdit::setText);
    connect(navigator, &Navigator::historyChanged, this, [this, navigator] {
        m_commands.back->setEnabled(navigator->history().canGoBack());
        m_commands.forward->setEnabled(navigator->history().canGoForward());
    });
    connect(navigator, &Navigator::plainMembersRequested, this,
            [this] { m_commands.showPlainMembers->setChecked(true); });
    connect(navigator, &Navigator::complained, this,
            [this](const QString& text) { m_failure->say(Tone::Unsure, text); });
    connect(m_startPage, &StartPage::projectChosen, this, [this](const QStringList& paths) { m_opener.open(paths); });
    connect(m_startPage, &StartPage::targetingRequested, this, [this] { showPane(Pane::Targeting); });
    connect(m_advice, &Banner::dismissed, this, [this] {
        if (!m_offeredEngine.isEmpty())
            preferences::declineEngine(std::exchange(m_offeredEngine, {}));
    });
}

void MainWindow::restoreSettings()
{
    preferences::upgrade();
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray())) {
        // The frame's size is not known before the window is shown, so leave room for a title bar.
        constexpr QSize frame(0, 32);
        resize(kFirstWindowSize.boundedTo(screen()->availableSize() - frame));
    }
    m_view->loadLayout(settings);
    m_commands.showPlainMembers->setChecked(true);
    m_commands.showPlainMembers->setChecked(settings.value("layout/plainMembers", true).toBool());
    tickChoice(*m_commands.themes, static_cast<int>(isDark(palette()) ? Theme::Dark : Theme::Light));
    tickChoice(*m_commands.languages, preferences::language());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_export.job().isRunning()) {
        m_status->announce(tr("Closing as soon as the report is saved."));
        const auto closing = connect(&m_export, &ReportExport::saved, this, &QWidget::close, Qt::QueuedConnection);
        // A failed or cancelled export leaves the window open.
        connect(
            &m_export.job(), &WatchedJob::ended, this, [closing] { disconnect(closing); }, Qt::SingleShotConnection);
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("layout/plainMembers", m_commands.showPlainMembers->isChecked());
    m_view->saveLayout(settings);
    m_session.job().cancel();
    QMainWindow::closeEvent(event);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.refreshIfUnwatched();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    // Accepting a move would have the file manager delete the project.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_opener.open(localPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::showProject(LoadCause cause)
{
    m_failure->hide();
    if (cause != LoadCause::Open) {
        m_view->refresh(m_session.snapshot());
        showState();
        return;
    }
    m_advice->hide();
    m_topBar->searchBox().clear();
    m_view->open(m_session.snapshot());
    showPane(Pane::Properties);
    if (!m_opener.subject().isEmpty())
        m_view->select(m_opener.subject());
    offerInstalledEngine();
    offerProjects();
}

void MainWindow::showStartPage()
{
    m_failure->hide();
    m_advice->hide();
    m_pages->setCurrentWidget(m_startPage);
    m_view->open(nullptr);
    m_topBar->searchBox().clear();
    m_startPage->setFocus();
    showState();
}

void MainWindow::showPane(Pane pane)
{
    if (m_session.snapshot() || pane == Pane::Targeting)
        m_pages->setCurrentWidget(m_view);
    showState();
    m_view->focusPane(pane);
}

void MainWindow::showState()
{
    const Snapshot* snapshot = m_session.snapshot().get();
    const LoadRequest& request = m_session.request();
    const bool started = m_pages->currentWidget() == m_view;
    setWindowTitle(snapshot ? toQString(snapshot->project()->info().name) : QString());
    m_commands.setProjectOpen(snapshot != nullptr);
    const bool isWhole = snapshot && !snapshot->project()->info().lacksExternalActors;
    m_commands.compare->setEnabled(isWhole);
    for (QAction* action : {m_commands.exportView, m_commands.exportAll})
        action->setEnabled(isWhole && !m_export.job().isRunning());
    m_commands.forgetEngine->setEnabled(!request.engineFolder.isEmpty());
    m_commands.close->setEnabled(started);
    m_topBar->setVisible(started);
    m_topBar->setProjectOpen(snapshot != nullptr);
    if (snapshot)
        m_topBar->showVersion(snapshot->project()->version(), request.version);
    m_status->describe(snapshot, m_session.uses().get(), request.engineFolder);
}

void MainWindow::showRecentProjects()
{
    const QList<QStringList> projects = preferences::recentProjects();
    m_startPage->setRecentProjects(projects);
    for (QAction* action : m_commands.recent->actions()) {
        m_commands.recent->removeAction(action);
        action->deleteLater();
    }
    for (const QStringList& paths : projects) {
        m_commands.recent->addAction(QDir::toNativeSeparators(paths.first()).replace("&", "&&"), this,
                                     [this, paths] { m_opener.open(paths); });
    }
    m_commands.recent->addSeparator();
    m_commands.recent->addAction(tr("&Clear List"), this, [this] {
        preferences::clearRecentProjects();
        showRecentProjects();
    });
    m_commands.recent->setEnabled(!projects.isEmpty());
}

void MainWindow::showFailure(const QString& reason)
{
    m_failure->say(Tone::Bad, reason);
}

void MainWindow::offerInstalledEngine()
{
    m_offeredEngine = m_session.installedEngine();
    if (m_offeredEngine.isEmpty() || preferences::isEngineDeclined(m_offeredEngine))
        return;
    m_advice->offer(tr("This project's engine is installed in %1. Its headers can replace the built-in engine facts.")
                        .arg(QDir::toNativeSeparators(m_offeredEngine)),
                    tr("&Use This Engine"), [this] { m_opener.useEngineFolder(m_offeredEngine); });
}

void MainWindow::offerProjects()
{
    const Project& project = *m_session.snapshot()->project();
    const std::optional<ProjectChoice> choice = projectChoiceFor(project);
    if (!choice)
        return;
    QStringList titles;
    for (const QString& path : choice->projects)
        titles << QDir::toNativeSeparators(QDir(toQString(project.info().root)).relativeFilePath(path));
    m_offeredEngine.clear();
    m_advice->offerChoice(choice->reason.translated(), tr("Open &Project"), titles,
                          [this, paths = choice->projects](qsizetype index) { m_opener.open({paths[index]}); });
}

} // namespace propscope::ui
