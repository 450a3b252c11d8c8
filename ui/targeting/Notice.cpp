#include "ui/targeting/Notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace propscope::ui {

Mark markOfOutcome(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Passed: return Mark::Yes;
    case Outcome::Failed: return Mark::No;
    case Outcome::Undecided: return Mark::Unknown;
    case Outcome::Caution: return Mark::Caution;
    case Outcome::Info: break;
    }
    return Mark::Info;
}

Notice::Notice(QWidget* parent) : QWidget(parent), m_label(new QLabel(this))
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long name must not widen the page.
    m_label->setMinimumWidth(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(30, 5, 8, 5);
    layout->addWidget(m_label);
    hide();
}

void Notice::say(Mark mark, const QString& text)
{
    m_mark = mark;
    m_label->setText(text);
    show();
    update();
}

QString Notice::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneWash(toneOf(m_mark), palette()));
    painter.drawRoundedRect(rect(), 4, 4);
    paintMark(painter, QRectF(7, height() / 2.0 - 8, 16, 16), m_mark, toneColour(toneOf(m_mark), palette()));
}

} // namespace propscope::ui
