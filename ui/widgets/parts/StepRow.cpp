#include "ui/widgets/parts/StepRow.h"

#include "ui/widgets/Glyphs.h"

#include <QKeyEvent>
#include <QPainter>

namespace propscope::ui {
namespace {

constexpr int kRowInset = 4;
constexpr int kRowPadding = 3;
constexpr int kRowMarkSize = 16;
constexpr int kRowMarkGap = 8;
constexpr int kBranchWidth = 18;
constexpr std::size_t kDeepestDrawnBranch = 10;

} // namespace

StepRow::StepRow(std::optional<Mark> mark, const QString& words, TextStyle textStyle) : Paragraph(words, textStyle)
{
    setMark(mark);
}

void StepRow::setMark(std::optional<Mark> mark)
{
    m_mark = mark;
    setAccessibleDescription(mark ? markTitle(*mark) : QString());
    updateMargins();
}

void StepRow::setMoment(Moment moment)
{
    m_moment = moment;
    updateMargins();
}

void StepRow::setBranches(Branches branches)
{
    m_branches = std::move(branches);
    m_branches.resize(std::min(m_branches.size(), kDeepestDrawnBranch));
    updateMargins();
}

void StepRow::setAction(std::function<void()> action)
{
    m_action = std::move(action);
    // A click leaves the focus where it was, so that the arrow keys still walk the matrix.
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void StepRow::setOpen(bool open)
{
    m_open = open;
    setAccessibleDescription(open ? tr("open") : tr("closed"));
    updateMargins();
}

void StepRow::updateMargins()
{
    const int left = kRowInset + static_cast<int>(m_branches.size()) * kBranchWidth +
                     (m_mark || m_moment ? kRowMarkSize + kRowMarkGap : 0);
    const int padding = m_moment || m_open ? kRowPadding + 2 : kRowPadding;
    setContentsMargins(left, padding, kRowInset + (m_open ? kRowMarkSize : 0), padding);
    update();
}

void StepRow::paintDecoration(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_action && (underMouse() || hasFocus())) {
        painter.setPen(hasFocus() ? QPen(toneColour(Tone::Accent, palette())) : QPen(Qt::NoPen));
        painter.setBrush(toneWash(Tone::Accent, palette()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    const qreal middle = firstLineRect().center().y();
    const QRectF spot(contentsRect().left() - kRowMarkGap - kRowMarkSize, middle - kRowMarkSize / 2.0, kRowMarkSize,
                      kRowMarkSize);
    paintBranches(painter, middle);
    if (m_open) {
        paintGlyph(painter, QRectF(QPointF(contentsRect().right() + 1, spot.top()), spot.size()),
                   *m_open ? Glyph::Unfolded : Glyph::Folded, toneColour(Tone::Muted, palette()));
    }
    if (m_moment)
        paintMoment(painter, spot);
    else if (m_mark)
        paintMark(painter, spot, *m_mark, toneColour(toneOf(*m_mark), palette()));
}

void StepRow::paintMoment(QPainter& painter, const QRectF& spot) const
{
    const QPointF centre = spot.center();
    painter.setPen(QPen(toneColour(Tone::Hairline, palette()), 2));
    painter.drawLine(QLineF(centre.x(), m_moment->number == 1 ? centre.y() : 0, centre.x(),
                            m_moment->isLast ? centre.y() : height()));

    const bool marked = m_mark && m_mark != Mark::Info;
    const Tone tone = marked ? toneOf(*m_mark) : Tone::Muted;
    const QColor colour = toneColour(tone, palette());
    painter.setPen(marked ? colour : toneColour(Tone::Hairline, palette()));
    painter.setBrush(toneWash(tone, palette()));
    painter.drawEllipse(spot.adjusted(-1, -1, 1, 1));
    if (marked) {
        paintMark(painter, spot.adjusted(2, 2, -2, -2), *m_mark, colour);
        return;
    }
    painter.setPen(colour);
    painter.setFont(fontOf(TextStyle::Aside, font()));
    painter.drawText(spot, Qt::AlignCenter | Qt::TextDontClip, QString::number(m_moment->number));
}

void StepRow::paintBranches(QPainter& painter, qreal middle) const
{
    QColor colour = toneColour(Tone::Muted, palette());
    colour.setAlphaF(0.5F);
    painter.setPen(QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
    const qreal y = qRound(middle) + 0.5;
    qreal x = kRowInset + 5.5;
    for (std::size_t level = 0; level < m_branches.size(); ++level, x += kBranchWidth) {
        const bool own = level + 1 == m_branches.size();
        if (own || m_branches[level])
            painter.drawLine(QLineF(x, 0, x, m_branches[level] ? height() : y));
        if (own)
            painter.drawLine(QLineF(x, y, x + kBranchWidth / 2.0, y));
    }
}

void StepRow::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(m_action && event->button() == Qt::LeftButton);
}

void StepRow::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_action && event->button() == Qt::LeftButton && rect().contains(event->position().toPoint()))
        m_action();
}

void StepRow::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_action && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        m_action();
    else
        event->ignore();
}

} // namespace propscope::ui
