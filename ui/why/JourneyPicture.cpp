#include "ui/why/JourneyPicture.h"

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

constexpr qreal kGateRadius = 7.5;

QString operationTitle(const JourneyBranch& branch)
{
    return questionInfo(branch.operation).label.translated();
}

QString outcomeOf(const JourneyBranch& branch)
{
    const QString result = branch.journey.result.translated();
    return branch.journey.obstacle.empty()
               ? result
               : JourneyPicture::tr("%1 (%2)").arg(result, branch.journey.obstacle.translated());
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
    painter.setPen(QPen(colour, 1.2, mark == Mark::Yes || mark == Mark::Partly ? Qt::SolidLine : Qt::DotLine));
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
    for (const JourneyBranch& branch : m_branches)
        m_widestTitle = std::max(m_widestTitle, fontMetrics().horizontalAdvance(operationTitle(branch)));
    setFocusPolicy(Qt::StrongFocus);
    setObjectName("journeys");
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Operations"));
    setAccessibleDescription(describe(m_chosen));
}

int JourneyPicture::rowHeight() const
{
    return fontMetrics().height() + 6;
}

int JourneyPicture::resultLeft(int width) const
{
    return kOperationLeft + std::min(m_widestTitle, width / 2) + kArrowLength;
}

int JourneyPicture::branchHeight(int index, int width) const
{
    const QRect room(0, 0, width - resultLeft(width) - kOriginalPadding, 0);
    const int text = fontMetrics().boundingRect(room, Qt::TextWordWrap, outcomeOf(m_branches[index])).height();
    return rowHeight() + std::max(0, text - fontMetrics().height());
}

QRect JourneyPicture::branchRect(int index) const
{
    int top = rowHeight() + 2 * kOriginalPadding;
    for (int above = 0; above < index; ++above)
        top += branchHeight(above, width());
    return {0, top, width(), branchHeight(index, width())};
}

QSize JourneyPicture::sizeHint() const
{
    return {0, (branchCount() + 1) * rowHeight()};
}

int JourneyPicture::heightForWidth(int width) const
{
    int height = rowHeight() + 2 * kOriginalPadding;
    for (int index = 0; index < branchCount(); ++index)
        height += branchHeight(index, width);
    return height;
}

int JourneyPicture::branchAt(QPoint point) const
{
    for (int index = 0; index < branchCount(); ++index) {
        if (branchRect(index).contains(point))
            return index;
    }
    return -1;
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

    QPainterPath fan;
    QPainterPath chosenWay;
    for (int index = 0; index < branchCount(); ++index) {
        const qreal y = branchRect(index).top() + rowHeight() / 2.0;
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
        paintBranch(painter, index);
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

void JourneyPicture::paintBranch(QPainter& painter, int index) const
{
    const JourneyBranch& branch = m_branches[index];
    const QRect row = branchRect(index);
    const int left = resultLeft(width());
    const Tone tone = toneOf(branch.mark);
    if (branch.differs) {
        painter.setPen(toneColour(tone, palette()));
        painter.setBrush(toneWash(tone, palette()));
        painter.drawRoundedRect(QRectF(row).adjusted(left - kArrowLength + 2.5, 1.5, -1.5, -1.5), 4, 4);
    }
    const int top = row.top() + (rowHeight() - fontMetrics().height()) / 2;
    const QRect title(kOperationLeft, top, left - kArrowLength - kOperationLeft + 1, row.height());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(title, Qt::TextSingleLine,
                     fontMetrics().elidedText(operationTitle(branch), Qt::ElideRight, title.width()));
    const qreal y = row.top() + rowHeight() / 2.0;
    paintArrow(painter, QLineF(left - kArrowLength + 6, y, left - 6, y), branch.mark, palette());
    painter.setPen(toneColour(branch.mark == Mark::Yes ? Tone::Muted : tone, palette()));
    painter.drawText(QRect(left, top, width() - left - kOriginalPadding, row.height()), Qt::TextWordWrap,
                     outcomeOf(branch));
}

} // namespace propscope::ui
