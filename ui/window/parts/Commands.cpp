#include "ui/window/parts/Commands.h"

#include "ui/widgets/Glyphs.h"
#include "ui/widgets/theme/Theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>

namespace propscope::ui {
namespace {

QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& shortcut = {})
{
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    return action;
}

QActionGroup* addChoices(QMenu& menu, const QList<std::pair<QString, QVariant>>& choices)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [text, value] : choices) {
        QAction* action = group->addAction(menu.addAction(text));
        action->setData(value);
        action->setCheckable(true);
    }
    return group;
}

} // namespace

Commands::Commands(QMainWindow& window, QMenu* columnMenu)
{
    QMenuBar& bar = *window.menuBar();
    fillFileMenu(*bar.addMenu(tr("&File")));
    fillViewMenu(*bar.addMenu(tr("&View")), columnMenu);
    fillToolsMenu(*bar.addMenu(tr("&Tools")));
    QMenu& help = *bar.addMenu(tr("&Help"));
    searchHelp = addCommand(help, "searchHelp", tr("&Search Syntax and Marks"), QKeySequence::HelpContents);
    about = addCommand(help, "about", tr("&About Propscope"));

    for (const auto& [action, glyph] :
         {std::pair(reload, Glyph::Reload), {back, Glyph::Back}, {forward, Glyph::Forward}}) {
        action->setIcon(glyphIcon(glyph));
        action->setIconVisibleInMenu(false);
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
}

void Commands::fillFileMenu(QMenu& menu)
{
    openFolder = addCommand(menu, "openFolder", tr("&Open Folder…"), QKeySequence::Open);
    openFile = addCommand(menu, "openFile", tr("Open &File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    openExample = addCommand(menu, "openExample", tr("Open E&xample"));
    recent = menu.addMenu(tr("Open &Recent"));
    addDump = addCommand(menu, "addDump", tr("&Add Dump Beside the Project…"));
    reload = addCommand(menu, "reload", tr("Re&load"), Qt::Key_F5);
    undoEdit = addCommand(menu, "undoEdit", tr("&Undo Last Edit"));
    close = addCommand(menu, "close", tr("&Close"), Qt::CTRL | Qt::Key_W);
    menu.addSeparator();
    exportView = addCommand(menu, "exportView", tr("&Export Current View…"), Qt::CTRL | Qt::Key_E);
    exportAll = addCommand(menu, "exportAll", tr("Export E&verything…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    compare = addCommand(menu, "compare", tr("Compare with &Saved Report…"), Qt::CTRL | Qt::Key_D);
    menu.addSeparator();
    chooseEngine = addCommand(menu, "chooseEngine", tr("Use E&ngine Folder…"));
    forgetEngine = addCommand(menu, "forgetEngine", tr("Use &Built-in Engine Facts"));
    menu.addSeparator();
    quit = addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
}

void Commands::fillViewMenu(QMenu& menu, QMenu* columnMenu)
{
    back = addCommand(menu, "back", tr("B&ack"), Qt::ALT | Qt::Key_Left);
    forward = addCommand(menu, "forward", tr("&Forward"), Qt::ALT | Qt::Key_Right);
    menu.addSeparator();
    search = addCommand(menu, "find", tr("&Search"), QKeySequence::Find);
    panes = new QActionGroup(&menu);
    const QString paneTitles[] = {tr("&Types"),    tr("&Properties"), tr("&Why"),          tr("S&ource"),
                                  tr("Pro&blems"), tr("Tar&geting"),  tr("S&ide by Side"), tr("&Uses")};
    for (int pane = 0; pane < std::ssize(paneTitles); ++pane) {
        const QKeySequence shortcut = Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + pane);
        panes->addAction(addCommand(menu, "pane", paneTitles[pane], shortcut))->setData(pane);
    }
    menu.addSeparator();
    showPlainMembers = addCommand(menu, "showPlainMembers", tr("Members Without &UPROPERTY"), Qt::CTRL | Qt::Key_U);
    showPlainMembers->setCheckable(true);
    menu.addMenu(columnMenu);
    resetLayout = addCommand(menu, "resetLayout", tr("&Reset Layout"));
    menu.addSeparator();
    themes = addChoices(*menu.addMenu(tr("T&heme")),
                        {{tr("&Light"), static_cast<int>(Theme::Light)}, {tr("&Dark"), static_cast<int>(Theme::Dark)}});
    // Each language is named in itself, so that it can be found from any other, and says that it is model-translated.
    languages = addChoices(*menu.addMenu(tr("&Language")), {{tr("&System"), QString()},
                                                            {"English", "en"},
                                                            {"日本語（モデルによる翻訳）", "ja"},
                                                            {"简体中文（模型翻译）", "zh_CN"}});
}

void Commands::fillToolsMenu(QMenu& menu)
{
    decodeFlags = addCommand(menu, "decodeFlags", tr("&Decode Flags…"));
    pasteFlags = addCommand(menu, "pasteFlags", tr("Decode Flags from &Clipboard"), QKeySequence::Paste);
    menu.addSeparator();
    openInEditor = addCommand(menu, "openInEditor", tr("&Open in Editor"), Qt::Key_F4);
    chooseEditor = addCommand(menu, "chooseEditor", tr("Choose &Editor…"));
}

void Commands::setProjectOpen(bool open) const
{
    for (QAction* action : {addDump, reload, chooseEngine, search, openInEditor})
        action->setEnabled(open);
}

} // namespace propscope::ui
