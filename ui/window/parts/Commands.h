#pragma once

#include <QCoreApplication>

class QAction;
class QActionGroup;
class QMainWindow;
class QMenu;

namespace propscope::ui {

/// Everything that the menus offer, with its wording and shortcut. What each one does is the window's business.
struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    /// Fills the window's menu bar.
    Commands(QMainWindow& window, QMenu* columnMenu);

    void setProjectOpen(bool open) const;

    QAction* openFolder = nullptr;
    QAction* openFile = nullptr;
    QAction* openExample = nullptr;
    QMenu* recent = nullptr;
    QAction* addDump = nullptr;
    QAction* reload = nullptr;
    QAction* undoEdit = nullptr;
    QAction* close = nullptr;
    QAction* exportView = nullptr;
    QAction* exportAll = nullptr;
    QAction* compare = nullptr;
    QAction* chooseEngine = nullptr;
    QAction* forgetEngine = nullptr;
    QAction* quit = nullptr;

    QAction* back = nullptr;
    QAction* forward = nullptr;
    QAction* search = nullptr;
    /// Each action's data is a Pane, a Theme or a locale name.
    QActionGroup* panes = nullptr;
    QActionGroup* themes = nullptr;
    QActionGroup* languages = nullptr;
    QAction* showPlainMembers = nullptr;
    QAction* resetLayout = nullptr;

    QAction* decodeFlags = nullptr;
    QAction* pasteFlags = nullptr;
    QAction* openInEditor = nullptr;
    QAction* chooseEditor = nullptr;

    QAction* searchHelp = nullptr;
    QAction* about = nullptr;

private:
    void fillFileMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu, QMenu* columnMenu);
    void fillToolsMenu(QMenu& menu);
};

/// The parts of the window that the keyboard can jump to.
enum class Pane : std::uint8_t { Types, Properties, Why, Source, Problems, Targeting, SideBySide, Uses };

} // namespace propscope::ui
