#include "ui/why/JourneyPicture.h"

#include "ui/widgets/parts/Paragraph.h"
#include "ui/widgets/theme/Marks.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace propscope::ui {
namespace {

constexpr qreal kTrunkX = 11.5;
constexpr int kOperationLeft = 26;
constexpr int kArrowLength = 44;
constexpr int kOriginalPadding = 4;
constexpr int kNarrowestObstacle = 56;
constexpr qreal kGateRadius = 7.5;

QString operationTitle(const JourneyBranch& branch)
{
    return questionInfo(branch.operation).title.translated();
}

Mark markOfBranch(const JourneyBranch& branch)
{
    return branch.partly ? Mark::Partly : markOf(branch.verdict);
}

/// The value's way from the operation to the result, through a gate that bears the verdict's mark.
void paintArrow(QPainter& painter, const QLineF& way, Mark mark, const QPalette& palette)
{
    const QColor colour = toneColour(toneOf(mark), palette);
    const QPointF gate = way.center() - QPointF(2, 0);
    const QPointF tip = way.p2();
    painter.setPen(QPen(colour, 1.2));
    painter.drawLine(way.p1(), gate);
    painter.drawPolyline(QPolygonF{tip + QPointF(-3, -3), tip, tip + QPointF(-3, 3)});
    painter.setPen(QPen(colour, 1.2, mark == Mark::No || mark == Mark::Unknown ? Qt::DotLine : Qt::SolidLine));
    painter.drawLine(gate, tip);

    const bool stops = mark == Mark::No;
    painter.setPen(Qt::NoPen);
    painter.setBrush(stops ? colour : toneWash(toneOf(mark), palette));
    painter.drawEllipse(gate, kGateRadius, kGateRadius);
    paintMark(painter, QRectF(gate - QPointF(6, 6), QSizeF(12, 12)), mark, stops ? palette.base().color() : colour);
}

} // namespace

JourneyPicture::JourneyPicture(std::vector<JourneyBranch> branches, Question chosen) : m_branches(std::move(branches))
{
    const auto found = std::ranges::find(m_branches, chosen, &JourneyBranch::operation);
    m_chosen = found == m_branches.end() ? 0 : static_cast<int>(found - m_branches.begin());
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Operations"));
    setAccessibleDescription(describe(m_chosen));
}

int JourneyPicture::rowHeight() const
{
    return fontMetrics().height() + 6;
}

QRect JourneyPicture::branchRect(int index) const
{
    return {0, (index + 1) * rowHeight() + 2 * kOriginalPadding, width(), rowHeight()};
}

QSize JourneyPicture::sizeHint() const
{
    return {0, branchRect(branchCount()).top()};
}

int JourneyPicture::branchAt(QPoint point) const
{
    const int below = point.y() - branchRect(0).top();
    return below >= 0 && below / rowHeight() < branchCount() ? below / rowHeight() : -1;
}

QString JourneyPicture::describe(int index) const
{
    const JourneyBranch& branch = m_branches[index];
    QStringList stations{branch.journey.original.translated(), operationTitle(branch),
                         branch.journey.obstacle.translated(), branch.journey.result.translated()};
    stations.removeAll(QString());
    return questionInfo(branch.operation).description.translated() + u'\n' + stations.join(u" → ");
}

void JourneyPicture::choose(int index)
{
    if (index >= 0 && index < branchCount() && index != m_chosen)
        emit operationChosen(m_branches[index].operation);
}

bool JourneyPicture::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = branchAt(help->pos());
    const QString tip = index < 0 ? m_branches[m_chosen].journey.original.translated() : describe(index);
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this, branchRect(index));
    return true;
}

void JourneyPicture::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        choose(branchAt(event->position().toPoint()));
}

void JourneyPicture::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        choose(m_chosen + (event->key() == Qt::Key_Up ? -1 : 1));
    else
        event->ignore();
}

void JourneyPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(toneColour(Tone::Accent, palette())) : QPen(Qt::NoPen));
    painter.setBrush(toneWash(Tone::Accent, palette()));
    painter.drawRoundedRect(QRectF(branchRect(m_chosen)).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    int widestTitle = 0;
    QPainterPath fan;
    QPainterPath chosenWay;
    for (int index = 0; index < branchCount(); ++index) {
        widestTitle = std::max(widestTitle, fontMetrics().horizontalAdvance(operationTitle(m_branches[index])));
        const qreal y = branchRect(index).center().y() + 0.5;
        QPainterPath& way = index == m_chosen ? chosenWay : fan;
        way.moveTo(kTrunkX, rowHeight());
        way.lineTo(kTrunkX, y - 6);
        way.quadTo(kTrunkX, y, kTrunkX + 6, y);
        way.lineTo(kOperationLeft - 4, y);
    }
    painter.strokePath(fan, QPen(toneColour(Tone::Hairline, palette()), 1.4));
    painter.strokePath(chosenWay, QPen(toneColour(Tone::Accent, palette()), 1.4));

    paintOriginal(painter);
    for (int index = 0; index < branchCount(); ++index)
        paintBranch(painter, index, kOperationLeft + std::min(widestTitle, width() / 2) + kArrowLength);
}

void JourneyPicture::paintOriginal(QPainter& painter) const
{
    constexpr int kInset = 10;
    const QString original = fontMetrics().elidedText(m_branches[m_chosen].journey.original.translated(),
                                                      Qt::ElideRight, width() - 2 * kInset);
    const QRectF box(0.5, 0.5, fontMetrics().horizontalAdvance(original) + 2 * kInset - 1,
                     rowHeight() + kOriginalPadding);
    painter.setPen(toneColour(Tone::Accent, palette()));
    painter.setBrush(toneWash(Tone::Accent, palette()));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, original);
}

void JourneyPicture::paintBranch(QPainter& painter, int index, int resultLeft) const
{
    const JourneyBranch& branch = m_branches[index];
    const QRect row = branchRect(index);
    const auto write = [&](const QString& words, int left, int right, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QRect(left, row.top(), right - left, row.height()), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, right - left));
    };
    const Mark mark = markOfBranch(branch);
    if (branch.differs) {
        painter.setPen(toneColour(toneOf(mark), palette()));
        painter.setBrush(toneWash(toneOf(mark), palette()));
        painter.drawRoundedRect(QRectF(row).adjusted(resultLeft - kArrowLength + 2.5, 1.5, -1.5, -1.5), 4, 4);
    }
    const QColor text = palette().color(QPalette::Text);
    write(operationTitle(branch), kOperationLeft, resultLeft - kArrowLength + 1, text);
    const qreal y = row.center().y() + 0.5;
    paintArrow(painter, QLineF(resultLeft - kArrowLength + 6, y, resultLeft - 6, y), mark, palette());
    const QString result = branch.journey.result.translated();
    const int right = width() - kOriginalPadding;
    write(result, resultLeft, right, toneColour(mark == Mark::Yes ? Tone::Muted : toneOf(mark), palette()));

    const int obstacleLeft = resultLeft + fontMetrics().horizontalAdvance(result + "  ");
    if (right - obstacleLeft >= kNarrowestObstacle) {
        painter.setFont(fontOf(TextStyle::Aside, font()));
        write(branch.journey.obstacle.translated(), obstacleLeft, right, toneColour(Tone::Muted, palette()));
        painter.setFont(font());
    }
}

} // namespace propscope::ui
