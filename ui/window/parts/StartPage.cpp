#include "ui/window/parts/StartPage.h"

#include "ui/widgets/Glyphs.h"
#include "ui/widgets/LineLabel.h"
#include "ui/widgets/Metrics.h"
#include "ui/window/parts/Commands.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace propscope::ui {
namespace {

constexpr int kStartPageWidth = 820;
constexpr qsizetype kRecentProjectsShown = 5;

/// A button with a picture, a title and a line of explanation.
class StartCard final : public QAbstractButton {
public:
    enum class Look : std::uint8_t { Framed, Bare };

    StartCard(Glyph glyph, const QString& title, const QString& detail, Look look)
        : m_glyph(glyph), m_detail(detail), m_look(look)
    {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::StrongFocus);
        setFixedHeight(fontMetrics().height() * 2 + (look == Look::Framed ? 30 : 18));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = toneColour(Tone::Accent, palette());
        const QColor muted = toneColour(Tone::Muted, palette());
        const bool framed = m_look == Look::Framed;
        painter.setPen(hasFocus() ? accent : framed ? toneColour(Tone::Hairline, palette()) : Qt::transparent);
        painter.setBrush(underMouse() ? toneWash(Tone::Accent, palette())
                         : framed     ? palette().alternateBase().color()
                                      : Qt::transparent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const int side = framed ? 24 : 18;
        paintGlyph(painter, QRectF(14, (height() - side) / 2.0, side, side), m_glyph, framed ? accent : muted);

        const int line = fontMetrics().height() + 2;
        const QRect title(side + 28, height() / 2 - line, width() - side - 38, line);
        painter.setPen(muted);
        painter.drawText(title.translated(0, line), Qt::AlignVCenter,
                         fontMetrics().elidedText(m_detail, Qt::ElideMiddle, title.width()));
        painter.setPen(palette().text().color());
        painter.setFont(boldFont(font()));
        painter.drawText(title, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, title.width()));
    }

private:
    Glyph m_glyph;
    QString m_detail;
    Look m_look;
};

QWidget* startHeading(const QString& text)
{
    auto* heading = new LineLabel(Tone::Muted, text);
    heading->setFont(boldFont(heading->font()));
    return heading;
}

} // namespace

StartPage::StartPage(const Commands& commands) : m_recent(new QVBoxLayout)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_recent->setSpacing(2);
    auto* recentColumn = new QVBoxLayout;
    recentColumn->setSpacing(8);
    recentColumn->addWidget(startHeading(tr("Recent")));
    recentColumn->addLayout(m_recent);
    recentColumn->addStretch();

    auto* columns = new QHBoxLayout;
    columns->setSpacing(40);
    columns->addLayout(createChoices(commands), 1);
    columns->addLayout(recentColumn, 1);

    auto* content = new QWidget;
    content->setMaximumWidth(kStartPageWidth);
    auto* stack = new QVBoxLayout(content);
    stack->setSpacing(28);
    stack->addStretch(2);
    stack->addLayout(createHeading());
    stack->addLayout(columns);
    stack->addWidget(new LineLabel(
        Tone::Muted,
        tr("Or drop a folder or a file on this window. Propscope changes a file only when you ask it to.")));
    stack->addStretch(3);

    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(content, 1);
    centred->addStretch();
}

QLayout* StartPage::createHeading()
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/propscope.png").pixmap(QSize(64, 64), devicePixelRatio()));
    auto* name = new LineLabel({}, QStringLiteral("Propscope"));
    name->setFont(boldFont(resizedFont(font(), 2.3)));
    auto* purpose = new LineLabel(
        Tone::Muted, tr("Why an Unreal property animates, survives or binds, and what to change if it does not."));
    purpose->setFont(resizedFont(font(), 1.1));

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(name);
    words->addWidget(purpose);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QLayout* StartPage::createChoices(const Commands& commands)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(startHeading(tr("Start")));
    const auto addCard = [column](const char* name, Glyph glyph, const QString& title, const QString& detail) {
        auto* card = new StartCard(glyph, title, detail, StartCard::Look::Framed);
        card->setObjectName(name);
        column->addWidget(card);
        return card;
    };
    auto* folder =
        addCard("startFolder", Glyph::Folder, tr("Open Folder"), tr("A project, a plugin or any folder of headers"));
    auto* file =
        addCard("startFile", Glyph::File, tr("Open File"), tr("A .uproject, header, Blueprint, dump or report"));
    auto* example =
        addCard("startExample", Glyph::Play, tr("Open Example"), tr("A small game with every kind of verdict"));
    auto* targeting = addCard("startTargeting", Glyph::Target, tr("Resolve GAS Targeting"),
                              tr("Where a targeting location really points"));
    column->addStretch();
    setFocusProxy(folder);

    connect(folder, &QAbstractButton::clicked, commands.openFolder, &QAction::trigger);
    connect(file, &QAbstractButton::clicked, commands.openFile, &QAction::trigger);
    connect(example, &QAbstractButton::clicked, commands.openExample, &QAction::trigger);
    connect(targeting, &QAbstractButton::clicked, this, &StartPage::targetingRequested);
    return column;
}

void StartPage::setRecentProjects(const QList<QStringList>& projects)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (projects.isEmpty())
        m_recent->addWidget(new LineLabel(Tone::Muted, tr("The projects that you open will be listed here.")));
    for (const QStringList& paths : projects.mid(0, kRecentProjectsShown)) {
        const QFileInfo first(paths.first());
        auto* card = new StartCard(Glyph::Package, first.fileName(), QDir::toNativeSeparators(first.path()),
                                   StartCard::Look::Bare);
        card->setObjectName("startRecent");
        card->setToolTip(plainToolTip(QDir::toNativeSeparators(paths.join('\n'))));
        connect(card, &QAbstractButton::clicked, this, [this, paths] { emit projectChosen(paths); });
        m_recent->addWidget(card);
    }
}

} // namespace propscope::ui
