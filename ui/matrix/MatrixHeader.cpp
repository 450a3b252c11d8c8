#include "ui/matrix/MatrixHeader.h"

#include "ui/matrix/MatrixModel.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>

namespace propscope::ui {
namespace {

constexpr int kSortArrowRoom = 10;

/// Shortens the long flag names where they say least, before eliding anything.
QString fittedLabel(QString label, const QFontMetrics& metrics, int room)
{
    constexpr std::pair<const char*, const char*> abbreviations[] = {
        {"NativeAccessSpecifier", "Native"},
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

QSize MatrixHeader::sizeHint() const
{
    const int longestLabel = QFontMetrics(smallFont(font())).horizontalAdvance(QStringLiteral("BlueprintReadOnly"));
    return {0, captionHeight() + longestLabel + kSortArrowRoom};
}

int MatrixHeader::captionHeight() const
{
    return fontMetrics().height() + 5;
}

void MatrixHeader::paintEvent(QPaintEvent* event)
{
    QHeaderView::paintEvent(event);
    QPainter painter(viewport());
    painter.fillRect(QRect(QPoint(length() - offset(), 0), QPoint(std::max(width(), length()), height())),
                     palette().base());
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
    paintCaptions(painter);
}

void MatrixHeader::paintCaptions(QPainter& painter) const
{
    painter.setFont(boldFont(smallFont(font())));
    painter.setPen(toneColour(Tone::Muted, palette()));
    int first = 0;
    for (int section = 0; section < std::min(count(), m_model->columnCount()); ++section) {
        if (!m_model->endsGroup(section))
            continue;
        const int left = sectionViewportPosition(first) + kCellPadding;
        const int room = sectionViewportPosition(section) + sectionSize(section) - left;
        painter.drawText(
            QRect(left, 2, room, captionHeight() - 2), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(m_model->columns()[section].groupCaption(), Qt::ElideRight, room));
        first = section + 1;
    }
}

void MatrixHeader::paintSection(QPainter* painter, const QRect& area, int section) const
{
    if (section >= m_model->columnCount())
        return;
    const MatrixColumn& column = m_model->columns()[section];
    const std::optional<MatrixOrder>& order = m_model->rows().order();
    const bool sorted = order && order->column == column;
    painter->fillRect(area, palette().base());
    if (m_model->endsGroup(section))
        painter->fillRect(area.right(), area.top(), 1, area.height(), toneColour(Tone::Hairline, palette()));
    painter->setPen(sorted ? toneColour(Tone::Accent, palette()) : palette().text().color());

    QPointF arrow(QRectF(area).center().x(), area.bottom() - kSortArrowRoom / 2.0);
    if (column.isText()) {
        const int indent = section == 0 ? 19 : kCellPadding;
        const int line = listRowHeight(fontMetrics());
        const QRect label(area.left() + indent, area.bottom() - line, area.width() - indent, line);
        painter->setFont(boldFont(font()));
        painter->drawText(label, Qt::AlignVCenter, column.label());
        arrow = QPointF(label.left() + painter->fontMetrics().horizontalAdvance(column.label()) + kSortArrowRoom,
                        QRectF(label).center().y());
    } else {
        const int foot = sorted ? kSortArrowRoom + 2 : kCellPadding;
        const int room = area.height() - captionHeight() - foot;
        painter->save();
        painter->setFont(smallFont(font()));
        painter->translate(area.left(), area.bottom() - foot);
        painter->rotate(-90);
        painter->drawText(QRect(0, 0, room, area.width()), Qt::AlignVCenter,
                          fittedLabel(column.label(), painter->fontMetrics(), room));
        painter->restore();
    }
    if (sorted)
        paintSortArrow(*painter, arrow, order->reversed);
}

} // namespace propscope::ui
