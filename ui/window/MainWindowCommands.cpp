#include "ui/window/MainWindow.h"

#include "ui/compare/CompareDialog.h"
#include "ui/source/SourceView.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/editor/EditorSettingsDialog.h"
#include "ui/window/Appearance.h"
#include "ui/window/Preferences.h"
#include "ui/window/ProjectView.h"
#include "ui/window/flags/FlagDecoderDialog.h"
#include "ui/window/parts/HelpDialog.h"
#include "ui/window/parts/SearchBox.h"
#include "ui/window/parts/TopBar.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QWindow>

// What the menus, the shortcuts and the mouse's side buttons do.
namespace propscope::ui {
namespace {

void showBeside(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace

void MainWindow::connectFileCommands()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    const auto open = [this](const QStringList& paths) { m_opener.open(paths); };
    const auto add = [this](const QStringList& paths) { m_opener.addPaths(paths); };
    const auto useEngine = [this](const QStringList& paths) { m_opener.useEngineFolder(paths.first()); };
    const auto compare = [this](const QStringList& paths) { compareWith(paths.first()); };
    on(m_commands.openFolder, [this, open] { m_dialogs.askForProjectFolder(open); });
    on(m_commands.openFile, [this, open] { m_dialogs.askForProjectFiles(open); });
    on(m_commands.openExample, [this] { m_opener.openExample(); });
    on(m_commands.addDump, [this, add] { m_dialogs.askForDumps(add); });
    on(m_commands.reload, [this] { m_session.reload(m_session.request()); });
    on(m_commands.close, [this] { m_session.close(); });
    on(m_commands.exportView, [this] { exportReport(Extent::CurrentView); });
    on(m_commands.exportAll, [this] { exportReport(Extent::Everything); });
    on(m_commands.compare, [this, compare] { m_dialogs.askForSavedReport(compare); });
    on(m_commands.chooseEngine, [this, useEngine] { m_dialogs.askForEngineFolder(useEngine); });
    on(m_commands.forgetEngine, [this] { m_opener.useEngineFolder({}); });
    on(m_commands.quit, [this] { close(); });
}

void MainWindow::connectOtherCommands()
{
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_commands.back, [this] { m_view->goBack(); });
    on(m_commands.forward, [this] { m_view->goForward(); });
    on(m_commands.search, [this] {
        m_topBar->searchBox().setFocus(Qt::ShortcutFocusReason);
        m_topBar->searchBox().selectAll();
    });
    on(m_commands.resetLayout, [this] { m_view->resetLayout(); });
    on(m_commands.decodeFlags, [this] { showBeside(new FlagDecoderDialog({}, this)); });
    on(m_commands.pasteFlags,
       [this] { showBeside(new FlagDecoderDialog(QGuiApplication::clipboard()->text(), this)); });
    on(m_commands.openInEditor, [this] { m_view->source().openInEditor(); });
    on(m_commands.chooseEditor, [this] { showBeside(new EditorSettingsDialog(this)); });
    on(m_commands.searchHelp, [this] { showBeside(new HelpDialog(this)); });
    on(m_commands.about, [this] { HelpDialog::showAbout(this); });
    connect(m_commands.showPlainMembers, &QAction::toggled, &m_view->navigator(), &Navigator::setShowsPlainMembers);
    connect(m_commands.panes, &QActionGroup::triggered, this,
            [this](const QAction* action) { showPane(static_cast<Pane>(action->data().toInt())); });
    connect(m_commands.themes, &QActionGroup::triggered, this, [](const QAction* action) {
        preferences::setTheme(static_cast<Theme>(action->data().toInt()));
        applyAppearance(preferences::theme());
    });
    connect(m_commands.languages, &QActionGroup::triggered, this, [this](const QAction* action) {
        preferences::setLanguage(action->data().toString());
        m_offeredEngine.clear();
        m_advice->say(Tone::Accent, tr("The language will change the next time Propscope starts."));
    });
}

void MainWindow::showEvent(QShowEvent* /*event*/)
{
    windowHandle()->installEventFilter(this);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // Taken from the native window, before a list can select the row under the pointer.
    const bool presses = event->type() == QEvent::MouseButtonPress;
    const bool isClick =
        presses || event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::MouseButtonDblClick;
    if (watched != windowHandle() || !isClick)
        return QMainWindow::eventFilter(watched, event);
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    QAction* step = button == Qt::BackButton      ? m_commands.back
                    : button == Qt::ForwardButton ? m_commands.forward
                                                  : nullptr;
    if (step && presses)
        step->trigger();
    return step != nullptr;
}

void MainWindow::exportReport(Extent extent)
{
    m_dialogs.askForReportTarget(windowTitle(), [this, extent](const ReportTarget& target) {
        ReportOptions options{.format = target.format, .jobs = m_session.request().jobs};
        if (extent == Extent::CurrentView)
            options.rows = m_view->matrix().model().subjects();
        m_export.start(m_session.snapshot(), m_session.uses(), std::move(options), target.path);
        showState();
    });
}

void MainWindow::compareWith(const QString& reportPath)
{
    auto* dialog = new CompareDialog(m_session.snapshot()->project(), reportPath, this);
    connect(dialog, &CompareDialog::subjectRequested, m_view, &ProjectView::select);
    showBeside(dialog);
}

} // namespace propscope::ui
