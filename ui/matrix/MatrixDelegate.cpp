#include "ui/matrix/MatrixDelegate.h"

#include "core/base/QtText.h"
#include "core/search/States.h"
#include "ui/matrix/MatrixHeader.h"
#include "ui/matrix/PinnedTable.h"
#include "ui/matrix/SearchMarks.h"
#include "ui/widgets/Eliding.h"
#include "ui/widgets/Glyphs.h"
#include "ui/widgets/Metrics.h"

#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>

namespace propscope::ui {
namespace {

constexpr int kFoldWidth = 14;

enum class Emphasis : std::uint8_t { Usual, Exception };

bool isUsualAnswer(const PropertyRow& row, Question question, Mark mark)
{
    if (mark == Mark::Yes)
        return !questionInfo(question).noIsOrdinary;
    if (mark == Mark::Unknown)
        return isLeftToHolder(*row.object, question);
    return mark == Mark::OrdinaryNo || (mark == Mark::No && !row.reflected);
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
    } else {
        const Mark mark = markAt(row, column.question);
        paintCellMark(painter, option, mark,
                      isUsualAnswer(row, column.question, mark) ? Emphasis::Usual : Emphasis::Exception);
    }
}

QColor cellTextColour(const QStyleOptionViewItem& option, bool muted)
{
    if (option.state.testFlag(QStyle::State_Selected))
        return option.palette.highlightedText().color();
    return muted ? toneColour(Tone::Muted, option.palette) : option.palette.text().color();
}

/// Cut short, TObjectPtr<UCamera> would keep only the half that says least.
QString fittedTypeName(QString name, const QFontMetrics& metrics, int room)
{
    static const QRegularExpression objectPointer(QStringLiteral(R"(\bTObjectPtr<([^<>]*)>)"));
    static const QRegularExpression byteEnum(QStringLiteral(R"(\bTEnumAsByte<([^<>]*)>)"));
    if (metrics.horizontalAdvance(name) <= room)
        return name;
    return name.replace(objectPointer, QStringLiteral(R"(\1*)")).replace(byteEnum, QStringLiteral(R"(\1)"));
}

} // namespace

MatrixDelegate::MatrixDelegate(const MatrixModel& model, PinnedTable& view)
    : QAbstractItemDelegate(&view), m_model(&model), m_view(&view)
{
}

void MatrixDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const PropertyRow& row = m_model->rowAt(index.row());
    const MatrixColumn& column = m_model->columns()[index.column()];
    paintBackground(*painter, option, index);
    QStyleOptionViewItem cell = option;
    if (!column.isText() && m_view->header().isSlanted()) {
        cell.rect.setWidth(m_view->header().slantedWidthOf(index.column()));
        QColor line = toneColour(Tone::Hairline, option.palette);
        line.setAlphaF(0.5F);
        painter->fillRect(cell.rect.right(), cell.rect.top(), 1, cell.rect.height(), line);
    }
    painter->setFont(option.font);
    painter->setPen(cellTextColour(option, column.kind != MatrixColumn::Kind::Default));
    if (column.kind == MatrixColumn::Kind::Name) {
        paintName(*painter, cell, index.row());
    } else if (column.isText()) {
        const QRect area = cell.rect.adjusted(kCellPadding, 0, -kCellPadding, 0);
        const QString text = fittedTypeName(m_model->textAt(row, column), option.fontMetrics, area.width());
        // The classes of a module, and the assets of a folder, tend to begin alike.
        const bool keepsEnd = column.kind == MatrixColumn::Kind::Owner ||
                              (column.kind == MatrixColumn::Kind::Default && !row.isHeading() &&
                               row.property->type.value.kind == ValueKind::Object);
        paintText(*painter, area, keepsEnd ? option.fontMetrics.elidedText(text, Qt::ElideMiddle, area.width()) : text,
                  option.palette);
    } else if (column.kind == MatrixColumn::Kind::Uses) {
        painter->drawText(cell.rect, Qt::AlignCenter | Qt::TextDontClip, m_model->textAt(row, column));
    } else if (!row.isHeading()) {
        paintAnswer(*painter, cell, row, column);
    }
    if (m_view->hasFocus() && index == m_view->currentIndex())
        paintFocusRing(*painter, cell.rect, option.palette);
}

QStringList MatrixDelegate::namesAround(int line) const
{
    constexpr int reach = 40;
    QStringList names;
    for (int other = std::max(0, line - reach); other < std::min(m_model->rowCount(), line + reach); ++other) {
        // Only one that starts alike can be mistaken for it.
        if (const Text name = m_model->rowAt(other).name; name.starts_with(m_model->rowAt(line).name.substr(0, 4)))
            names << toQString(name);
    }
    return names;
}

QBrush MatrixDelegate::backgroundOf(const PropertyRow& row, int line, bool selected, const QPalette& palette)
{
    if (selected)
        return palette.highlight();
    return row.isHeading() ? palette.window() : line % 2 == 1 ? palette.alternateBase() : palette.base();
}

void MatrixDelegate::paintBackground(QPainter& painter, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter.fillRect(option.rect, backgroundOf(m_model->rowAt(index.row()), index.row(), selected, option.palette));
    if (m_model->endsGroup(index.column())) {
        painter.fillRect(option.rect.right(), option.rect.top(), 1, option.rect.height(),
                         toneColour(Tone::Hairline, option.palette));
    }
}

void MatrixDelegate::paintName(QPainter& painter, const QStyleOptionViewItem& option, int line) const
{
    const PropertyRow& row = m_model->rowAt(line);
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
        const QString tag = row.isHeading() ? QStringLiteral("%L1").arg(m_model->rows().countUnder(row)) : tr("plain");
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, tag);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(tag) - 3);
    }
    QFont font = option.font;
    font.setItalic(!row.reflected);
    painter.setFont(font);
    painter.setPen(cellTextColour(option, row.isHeading() || !row.reflected));
    const bool fits = row.isHeading() || painter.fontMetrics().horizontalAdvance(name) <= rest.width();
    paintText(painter, rest, fits ? name : elidedAmong(name, namesAround(line), painter.fontMetrics(), rest.width()),
              option.palette);

    if (const QString reason = fits && !row.isHeading() ? hiddenMatchOf(*row.property, searched()) : QString();
        !reason.isEmpty()) {
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(name) + 2 * kCellPadding);
        painter.setFont(smallFont(option.font));
        painter.setPen(cellTextColour(option, true));
        if (rest.width() > 3 * option.fontMetrics.height())
            paintText(painter, rest, reason, option.palette);
    }
}

QStringList MatrixDelegate::searched() const
{
    const RowFilter& filter = m_model->rows().matches()->filter();
    return filter.isSearch() ? searchedWords(filter.query.text()) : QStringList();
}

void MatrixDelegate::paintText(QPainter& painter, const QRect& area, const QString& text, const QPalette& palette) const
{
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width());
    paintSearchedWords(painter, area, shown, searched(), palette);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

QSize MatrixDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const PropertyRow& row = m_model->rowAt(index.row());
    int width = option.fontMetrics.horizontalAdvance(index.data().toString()) + 2 * kCellPadding + 2;
    if (index.column() == 0)
        width += (row.depth() + 1) * kFoldWidth +
                 (row.isHeading() || !row.reflected ? 2 * option.fontMetrics.height() + kCellPadding : 0);
    return {width, listRowHeight(option.fontMetrics)};
}

QRect MatrixDelegate::foldArea(const QRect& cell, const PropertyRow& row)
{
    return {cell.left() + 3 + row.depth() * kFoldWidth, cell.top(), kFoldWidth, cell.height()};
}

} // namespace propscope::ui
