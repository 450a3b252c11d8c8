#pragma once

#include "ui/window/ProjectOpener.h"
#include "ui/window/ReportExport.h"
#include "ui/window/parts/Commands.h"
#include "ui/window/parts/FileDialogs.h"

#include <QMainWindow>

class QStackedWidget;

namespace propscope::ui {

class Banner;
class StartPage;
class StatusStrip;
class TopBar;
class ProjectView;

/// Wires the commands, the session and the panels together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `defaults` holds the command line's version, engine folder and number of jobs.
    explicit MainWindow(const LoadRequest& defaults = {});
    ~MainWindow() override;

    ProjectOpener& opener() { return m_opener; }
    Workspace& session() { return m_session; }
    ProjectView& projectView() const { return *m_view; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Extent : std::uint8_t { CurrentView, Everything };

    void layOut();
    void connectSession();
    void connectPanels();
    void connectFileCommands();
    void connectOtherCommands();
    void restoreSettings();

    void showProject(LoadCause cause);
    void showStartPage();
    void showPane(Pane pane);
    void showState();
    void showRecentProjects();
    void showFailure(const QString& reason);
    void offerInstalledEngine();
    void offerProjects();
    void exportReport(Extent extent);
    void compareWith(const QString& reportPath);

    Workspace m_session;
    ProjectOpener m_opener;
    ReportExport m_export;
    FileDialogs m_dialogs{this};
    ProjectView* m_view;
    Commands m_commands;
    TopBar* m_topBar;
    StartPage* m_startPage;
    StatusStrip* m_status;
    QStackedWidget* m_pages;
    /// One for what went wrong, which the next success clears, and one for advice.
    Banner* m_failure;
    Banner* m_advice;
    QString m_offeredEngine;
};

} // namespace propscope::ui
