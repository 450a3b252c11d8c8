#include "ui/matrix/MatrixDelegate.h"

#include "ui/widgets/Glyphs.h"
#include "ui/widgets/Metrics.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>

namespace propscope::ui {
namespace {

constexpr int kFoldWidth = 14;

enum class Emphasis : std::uint8_t { Usual, Exception };

bool isUsualAnswer(const PropertyRow& row, Question question)
{
    const bool optIn =
        question == Question::Sequencer || question == Question::Events || question == Question::SaveGameArchive;
    if (row.verdicts[question] == Verdict::No)
        return optIn || !row.reflected;
    return row.verdicts[question] == Verdict::Yes && !optIn;
}

void drawCellMark(QPainter& painter, const QRectF& area, Mark mark, Emphasis emphasis, const QPalette& palette)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor colour = toneColour(toneOf(mark), palette);
    if (mark == Mark::Info) {
        painter.setBrush(toneColour(Tone::Accent, palette));
        painter.drawEllipse(area.center(), area.width() / 6, area.width() / 6);
        return;
    }
    if (emphasis == Emphasis::Usual) {
        colour = mark == Mark::Yes ? colour : toneColour(Tone::Muted, palette);
        colour.setAlphaF(0.55F);
    } else if (mark == Mark::Yes || mark == Mark::Partly) {
        QColor tint = colour;
        tint.setAlphaF(0.15F);
        painter.setBrush(tint);
        painter.drawRoundedRect(area, 4, 4);
    }
    const qreal inset = emphasis == Emphasis::Exception ? 2 : 3;
    paintMark(painter, area.adjusted(inset, inset, -inset, -inset), mark, colour);
}

/// Stroking a thousand antialiased marks a frame would make scrolling stutter, so each kind is drawn once.
void paintCellMark(QPainter& painter, const QStyleOptionViewItem& option, Mark mark, Emphasis emphasis)
{
    const int side = std::min(option.rect.width(), option.rect.height()) - 4;
    const qreal ratio = painter.device()->devicePixelRatio();
    const QString key =
        QString::asprintf("matrix-mark %d %d %d %d %d", static_cast<int>(mark), static_cast<int>(emphasis),
                          isDark(option.palette) ? 1 : 0, side, qRound(ratio * 100));
    QPixmap image;
    if (!QPixmapCache::find(key, &image)) {
        image = QPixmap(QSize(side, side) * ratio);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        {
            QPainter canvas(&image);
            drawCellMark(canvas, QRectF(0, 0, side, side), mark, emphasis, option.palette);
        }
        QPixmapCache::insert(key, image);
    }
    painter.drawPixmap(option.rect.left() + (option.rect.width() - side) / 2,
                       option.rect.top() + (option.rect.height() - side) / 2, image);
}

void paintAnswer(QPainter& painter, const QStyleOptionViewItem& option, const PropertyRow& row,
                 const MatrixColumn& column)
{
    if (column.kind == MatrixColumn::Kind::Flag) {
        const FlagState state = flagStateOf(row, column.flag);
        if (state != FlagState::Clear)
            paintCellMark(painter, option, state == FlagState::Set ? Mark::Info : Mark::Unknown, Emphasis::Usual);
    } else if (row.partly.has(column.question)) {
        paintCellMark(painter, option, Mark::Partly, Emphasis::Exception);
    } else {
        paintCellMark(painter, option, markOf(row.verdicts[column.question]),
                      isUsualAnswer(row, column.question) ? Emphasis::Usual : Emphasis::Exception);
    }
}

QColor cellTextColour(const QStyleOptionViewItem& option, bool muted)
{
    if (option.state.testFlag(QStyle::State_Selected))
        return option.palette.highlightedText().color();
    return muted ? toneColour(Tone::Muted, option.palette) : option.palette.text().color();
}

void paintCellText(QPainter& painter, const QRect& area, const QString& text)
{
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

/// Cut short, TObjectPtr<UCamera> would keep only the half that says least.
QString fittedTypeName(QString name, const QFontMetrics& metrics, int room)
{
    static const QRegularExpression objectPointer(QStringLiteral(R"(\bTObjectPtr<([^<>]*)>)"));
    return metrics.horizontalAdvance(name) > room ? name.replace(objectPointer, QStringLiteral(R"(\1*)")) : name;
}

} // namespace

MatrixDelegate::MatrixDelegate(const MatrixModel& model, QAbstractItemView& view)
    : QAbstractItemDelegate(&view), m_model(&model), m_view(&view)
{
}

void MatrixDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const PropertyRow& row = m_model->rowAt(index.row());
    const MatrixColumn& column = m_model->columns()[index.column()];
    paintBackground(*painter, option, index);
    if (column.kind == MatrixColumn::Kind::Name) {
        paintName(*painter, option, row);
    } else if (column.isText()) {
        painter->setFont(option.font);
        painter->setPen(cellTextColour(option, true));
        const QRect area = option.rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
        paintCellText(*painter, area, fittedTypeName(m_model->textAt(row, column), option.fontMetrics, area.width()));
    } else if (!row.isHeading()) {
        paintAnswer(*painter, option, row, column);
    }
    if (option.state.testFlag(QStyle::State_Selected) && m_view->hasFocus() && index == m_view->currentIndex())
        paintFocusRing(*painter, option.rect, option.palette);
}

void MatrixDelegate::paintBackground(QPainter& painter, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, option.palette.highlight());
    else if (m_model->rowAt(index.row()).isHeading())
        painter.fillRect(option.rect, option.palette.window());
    else if (index.row() % 2 == 1)
        painter.fillRect(option.rect, option.palette.alternateBase());
    if (m_model->endsGroup(index.column())) {
        painter.fillRect(option.rect.right(), option.rect.top(), 1, option.rect.height(),
                         toneColour(Tone::Hairline, option.palette));
    }
}

void MatrixDelegate::paintName(QPainter& painter, const QStyleOptionViewItem& option, const PropertyRow& row) const
{
    const QRect fold = foldArea(option.rect, row);
    if (row.expandable) {
        paintGlyph(painter, fold, m_model->rows().isUnfolded(row) ? Glyph::Unfolded : Glyph::Folded,
                   cellTextColour(option, true));
    }
    QRect rest = option.rect.adjusted(fold.right() - option.rect.left() + 3, 0, -kCellPadding, 0);
    const QString name = m_model->textAt(row, {});
    if (row.isHeading() || !row.reflected) {
        painter.setFont(smallFont(option.font));
        painter.setPen(cellTextColour(option, true));
        const bool roomy = option.rect.width() >= 17 * option.fontMetrics.height();
        const QString tag = row.isHeading() ? QStringLiteral("%L1").arg(m_model->rows().countUnder(row))
                            : roomy         ? tr("no UPROPERTY")
                                            : tr("plain");
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, tag);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(tag) - 3);
    }
    QFont font = option.font;
    font.setItalic(!row.reflected);
    painter.setFont(font);
    painter.setPen(cellTextColour(option, row.isHeading() || !row.reflected));
    paintCellText(painter, rest, name);
}

QSize MatrixDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString text = index.data().toString();
    return {option.fontMetrics.horizontalAdvance(text) + 2 * (kFoldWidth + kCellPadding),
            listRowHeight(option.fontMetrics)};
}

QRect MatrixDelegate::foldArea(const QRect& cell, const PropertyRow& row)
{
    return {cell.left() + 3 + row.depth() * kFoldWidth, cell.top(), kFoldWidth, cell.height()};
}

} // namespace propscope::ui
