#include "ui/widgets/Banner.h"

#include "ui/widgets/Glyphs.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace propscope::ui {

Banner::Banner(QWidget* parent) : QWidget(parent), m_text(new QLabel), m_button(new QPushButton)
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1);
    auto* close = new QToolButton;
    close->setIcon(glyphIcon(Glyph::Close));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Dismiss"));
    close->setToolTip(tr("Dismiss"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 6, 5);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(close);
    hide();

    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_action, {})();
    });
}

void Banner::say(Tone tone, const QString& text)
{
    m_tone = tone;
    m_text->setText(text);
    m_button->hide();
    if (QMenu* menu = m_button->menu()) {
        m_button->setMenu(nullptr);
        menu->deleteLater();
    }
    setAccessibleName(text);
    show();
    update();
}

void Banner::offer(const QString& text, const QString& buttonText, std::function<void()> action)
{
    say(Tone::Accent, text);
    m_action = std::move(action);
    m_button->setText(buttonText);
    m_button->show();
}

void Banner::offerChoice(const QString& text, const QString& buttonText, const QStringList& choices,
                         const std::function<void(qsizetype)>& action)
{
    offer(text, buttonText, [action] { action(0); });
    if (choices.size() < 2)
        return;
    auto* menu = new QMenu(m_button);
    for (qsizetype index = 0; index < choices.size(); ++index)
        menu->addAction(QString(choices[index]).replace('&', "&&"), this, [action, index] { action(index); });
    m_button->setMenu(menu);
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), toneWash(m_tone, palette()));
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
    painter.fillRect(0, 0, 3, height(), toneColour(m_tone, palette()));
}

} // namespace propscope::ui
