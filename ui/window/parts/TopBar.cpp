#include "ui/window/parts/TopBar.h"

#include "core/base/QtText.h"
#include "ui/widgets/Glyphs.h"
#include "ui/widgets/LineLabel.h"
#include "ui/window/parts/Commands.h"
#include "ui/window/parts/SearchBox.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace propscope::ui {

TopBar::TopBar(const Commands& commands, QWidget& pageTabs) : m_versions(new QComboBox), m_search(new SearchBox)
{
    setObjectName("topBar");
    setWindowTitle(tr("Toolbar"));
    setMovable(false);
    setIconSize({16, 16});

    setContextMenuPolicy(Qt::PreventContextMenu);

    m_versions->setObjectName("engineVersion");
    m_versions->setToolTip(tr("Judge the project by the rules of another engine version"));
    m_versions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_versions->setMaxVisibleItems(24);
    m_versions->addItem(tr("Auto"));
    for (const EngineVersion version : EngineVersion::known())
        m_versions->insertItem(1, toQString(version.toString()));
    auto* engineLabel = new QLabel(tr("&Engine"));
    engineLabel->setBuddy(m_versions);
    auto* error = new LineLabel(Tone::Bad);
    error->setObjectName("searchError");
    error->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* middle = new QWidget;
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(middle);
    row->setContentsMargins(12, 0, 6, 0);
    m_search->setMaximumWidth(40 * fontMetrics().height());
    row->addWidget(m_search, 100);
    row->addWidget(error, 1);
    row->addWidget(engineLabel);
    row->addWidget(m_versions);

    addMenuButton(tr("Open"), glyphIcon(Glyph::Folder),
                  {commands.openFolder, commands.openFile, commands.openExample, commands.recent->menuAction()});
    addActions({commands.reload, commands.back, commands.forward});
    addSeparator();
    addWidget(&pageTabs);
    addWidget(middle);
    m_projectControls = {
        middle, addMenuButton(tr("Export"), glyphIcon(Glyph::Export), {commands.exportView, commands.exportAll})};

    connect(m_search, &SearchBox::errorChanged, error, [error, row](const QString& text) {
        error->setText(text);
        row->setStretchFactor(error, text.isEmpty() ? 1 : 180);
    });
    connect(m_versions, &QComboBox::activated, this,
            [this] { emit versionChosen(EngineVersion::parse(m_versions->currentText().toStdString())); });
}

QWidget* TopBar::addMenuButton(const QString& text, const QIcon& icon, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(this);
    menu->addActions(actions);
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(icon);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    addWidget(button);
    return button;
}

void TopBar::setProjectOpen(bool open)
{
    for (QWidget* control : std::as_const(m_projectControls))
        control->setEnabled(open);
    if (!open) {
        m_versions->setItemText(0, tr("Auto"));
        m_versions->setCurrentIndex(0);
    }
}

void TopBar::showVersion(EngineVersion inUse, std::optional<EngineVersion> chosen)
{
    const QString name = toQString(inUse.toString());
    if (!chosen)
        m_versions->setItemText(0, tr("Auto (%1)").arg(name));
    else if (m_versions->findText(name) < 0)
        m_versions->insertItem(1, name);
    m_versions->setCurrentIndex(chosen ? m_versions->findText(name) : 0);
}

} // namespace propscope::ui
