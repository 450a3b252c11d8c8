#include "ui/matrix/MatrixHeader.h"

#include "ui/matrix/ColumnWidths.h"
#include "ui/matrix/MatrixModel.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numbers>

namespace propscope::ui {
namespace {

constexpr int kSortArrowRoom = 10;

/// Shortens the long flag names where they say least, before eliding anything.
QString fittedLabel(QString label, const QFontMetrics& metrics, int room)
{
    constexpr std::pair<const char*, const char*> abbreviations[] = {
        {"NativeAccessSpecifier", "Native"},
        {"ContainsInstancedReference", "HasInstanced"},
        {"Blueprint", "BP "},
        {"Experimental", "Exp"},
        {"DisableEdit", "NoEdit"},
        {"Reference", "Ref"},
        {"Duplicate", "Dup"},
        {"Transient", "Trans"},
    };
    for (const auto& [word, abbreviation] : abbreviations) {
        if (metrics.horizontalAdvance(label) > room)
            label.replace(QLatin1String(word), QLatin1String(abbreviation));
    }
    return metrics.elidedText(label, Qt::ElideMiddle, room);
}

void paintSortArrow(QPainter& painter, QPointF centre, bool reversed)
{
    const qreal tip = reversed ? 2.5 : -2.5;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(QPolygonF({{-4, -tip}, {4, -tip}, {0, tip}}).translated(centre));
}

} // namespace

MatrixHeader::MatrixHeader(const MatrixModel& model, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), m_model(&model)
{
    setSectionsClickable(true);
    setMinimumSectionSize(12);
    setContextMenuPolicy(Qt::CustomContextMenu);
}

void MatrixHeader::setSlanted(bool slanted)
{
    m_slanted = slanted;
    viewport()->update();
}

QSize MatrixHeader::sizeHint() const
{
    return {0, m_slanted ? slantedTitleRise(font()) + kCellPadding : 2 * fontMetrics().height() + kCellPadding};
}

int MatrixHeader::slantedWidthOf(int section) const
{
    if (section + 1 < m_model->columnCount())
        return sectionSize(section);
    return m_model->columns()[section - 1].isText() ? slantedColumnWidth(fontMetrics()) : sectionSize(section - 1);
}

int MatrixHeader::titleAt(QPoint position) const
{
    const int below = logicalIndexAt(position.x());
    if (!m_slanted || (below >= 0 && m_model->columns()[below].isText()))
        return below;
    const int leaning = logicalIndexAt(position.x() - (height() - position.y()) + kCellPadding);
    return leaning >= 0 && !m_model->columns()[leaning].isText() ? leaning : -1;
}

bool MatrixHeader::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QVariant tip = m_model->headerData(titleAt(help->pos()), Qt::Horizontal, Qt::ToolTipRole);
        QToolTip::showText(help->globalPos(), tip.toString(), this);
        return true;
    }
    const bool twice = event->type() == QEvent::MouseButtonDblClick;
    if (m_slanted && (twice || event->type() == QEvent::MouseButtonPress)) {
        const auto* click = static_cast<QMouseEvent*>(event);
        const int section = titleAt(click->position().toPoint());
        if (section >= 0 && !m_model->columns()[section].isText() && click->button() == Qt::LeftButton) {
            emit sectionClicked(section);
            return true;
        }
        if (section < 0 && !testAttribute(Qt::WA_SetCursor))
            return true;
    }
    return QHeaderView::viewportEvent(event);
}

void MatrixHeader::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int section = 0; section < std::min(count(), m_model->columnCount()); ++section) {
        if (isSectionHidden(section) || sectionViewportPosition(section) > width())
            continue;
        painter.save();
        paintTitle(painter, section);
        painter.restore();
    }
}

void MatrixHeader::paintTitle(QPainter& painter, int section) const
{
    const MatrixColumn& column = m_model->columns()[section];
    const std::optional<MatrixOrder>& order = m_model->rows().order();
    const bool sorted = order && order->column == column;
    const QRect area(sectionViewportPosition(section), 0, sectionSize(section), height());
    const QColor hairline = toneColour(Tone::Hairline, palette());
    const QColor colour = sorted ? toneColour(Tone::Accent, palette()) : palette().text().color();

    QPointF arrow;
    if (column.isText()) {
        const int line = listRowHeight(fontMetrics());
        const QRect label = area.adjusted(section == 0 ? 19 : kCellPadding, height() - line - 1, 0, -1);
        painter.fillRect(area.right(), label.top() + 3, 1, line - 3, hairline);
        painter.setFont(boldFont(font()));
        painter.setPen(colour);
        painter.drawText(label, Qt::AlignVCenter, column.label());
        arrow = QPointF(label.left() + painter.fontMetrics().horizontalAdvance(column.label()) + kSortArrowRoom,
                        QRectF(label).center().y());
    } else if (m_slanted) {
        const int side = slantedWidthOf(section);
        const qreal length = slantedTitleRise(font()) * std::numbers::sqrt2 - kCellPadding;
        painter.translate(area.left() + side - 0.5, height() - 1);
        painter.rotate(-45);
        painter.setPen(hairline);
        painter.drawLine(QLineF(0, 0, length, 0));
        painter.setFont(smallFont(font()));
        painter.setPen(colour);
        const QString label =
            fittedLabel(column.label(), painter.fontMetrics(), qRound(length) - (sorted ? kSortArrowRoom : 0));
        const QRectF lane(0, -side / std::numbers::sqrt2, length, side / std::numbers::sqrt2);
        painter.drawText(lane, Qt::AlignVCenter | Qt::TextDontClip, label);
        painter.translate(painter.fontMetrics().horizontalAdvance(label) + kCellPadding, lane.center().y());
        painter.rotate(45);
    } else {
        painter.setFont(smallFont(font()));
        painter.setPen(colour);
        const QRect label = area.adjusted(0, 0, 0, -5);

        painter.drawText(label, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, uprightTitle(column));
        arrow = QPointF(QRectF(area).center().x(), height() - 4);
    }
    if (sorted)
        paintSortArrow(painter, arrow, order->reversed);
}

} // namespace propscope::ui
