#include "ui/widgets/parts/Chip.h"

#include "ui/widgets/parts/Paragraph.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTimer>

namespace propscope::ui {
namespace {

constexpr int kChipPadding = 6;
constexpr int kChipGlyph = 12;
constexpr int kChipGlyphGap = 4;
constexpr int kChipGap = 3;
constexpr int kCopiedNoticeMs = 1200;

} // namespace

Chip::Chip(const QString& title)
{
    setText(title);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Chip::setMark(Mark mark)
{
    m_mark = mark;
    setAccessibleName(tr("%1: %2").arg(text(), markTitle(mark)));
    update();
}

void Chip::setDiffering(bool differing)
{
    m_differing = differing;
    update();
}

QSize Chip::sizeHint() const
{
    const QFontMetrics metrics(fontOf(TextStyle::Aside, font()));
    return {metrics.horizontalAdvance(text()) + 2 * kChipPadding + (hasGlyph() ? kChipGlyph + kChipGlyphGap : 2),
            metrics.height() + kChipPadding + 1};
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Tone tone = m_mark ? toneOf(*m_mark) : Tone::Accent;
    QPen edge(hasGlyph() ? QColor(Qt::transparent) : toneColour(Tone::Hairline, palette()));
    if (hasFocus())
        edge = QPen(toneColour(Tone::Accent, palette()), 1, m_differing ? Qt::DashLine : Qt::SolidLine);
    else if (m_differing || isChosen())
        edge = QPen(toneColour(m_differing ? tone : Tone::Accent, palette()));
    painter.setPen(edge);
    if (m_differing || isChosen() || underMouse())
        painter.setBrush(toneWash(m_differing ? tone : Tone::Accent, palette()));
    else if (!hasGlyph())
        painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRect glyph(kChipPadding, (height() - kChipGlyph) / 2, kChipGlyph, kChipGlyph);
    if (m_mark)
        paintMark(painter, glyph, *m_mark, toneColour(tone, palette()));
    else if (isCheckable())
        paintTickBox(painter, glyph);

    painter.setFont(fontOf(TextStyle::Aside, font()));
    painter.setPen(m_mark && !m_differing && !isChosen() ? toneColour(Tone::Muted, palette())
                                                         : palette().color(QPalette::Text));
    if (hasGlyph())
        painter.drawText(rect().adjusted(glyph.right() + 1 + kChipGlyphGap, 0, 0, 0), Qt::AlignVCenter, text());
    else
        painter.drawText(rect(), Qt::AlignCenter, text());
}

void Chip::paintTickBox(QPainter& painter, const QRectF& area) const
{
    const QColor colour = toneColour(isChecked() ? Tone::Accent : Tone::Muted, palette());
    painter.setPen(colour);
    painter.setBrush(isChecked() ? QBrush(colour) : palette().base());
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 2.5, 2.5);
    if (isChecked())
        paintMark(painter, area, Mark::Yes, palette().color(QPalette::Base));
}

CopyButton::CopyButton(QString copied) : Chip(tr("Copy")), m_copied(std::move(copied))
{
    connect(this, &Chip::clicked, this, [this] {
        QApplication::clipboard()->setText(m_copied);
        setText(tr("Copied"));
        QTimer::singleShot(kCopiedNoticeMs, this, [this] { setText(tr("Copy")); });
    });
}

QSize CopyButton::sizeHint() const
{
    // Room for both titles, so that nothing moves on a click.
    const QFontMetrics metrics(fontOf(TextStyle::Aside, font()));
    const int widest = std::max(metrics.horizontalAdvance(tr("Copy")), metrics.horizontalAdvance(tr("Copied")));
    return {widest + 2 * kChipPadding, Chip::sizeHint().height()};
}

ChipFlow::ChipFlow()
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChipFlow::add(QWidget* chip)
{
    chip->setParent(this);
    m_chips.append(chip);
    if (isVisible())
        chip->setGeometry(placesWithin(width()).constLast());
    chip->show();
    updateGeometry();
}

void ChipFlow::clear()
{
    // One of them may be the caller.
    for (QWidget* chip : std::exchange(m_chips, {})) {
        chip->setParent(nullptr);
        chip->deleteLater();
    }
    updateGeometry();
}

QSize ChipFlow::sizeHint() const
{
    return m_chips.isEmpty() ? QSize(0, 0) : m_chips.first()->sizeHint();
}

int ChipFlow::heightForWidth(int width) const
{
    return m_chips.isEmpty() ? 0 : placesWithin(width).constLast().bottom() + 1;
}

void ChipFlow::resizeEvent(QResizeEvent* /*event*/)
{
    placeChips();
}

void ChipFlow::showEvent(QShowEvent* /*event*/)
{
    placeChips();
}

void ChipFlow::placeChips()
{
    const QList<QRect> places = placesWithin(width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_chips[index]->setGeometry(places[index]);
}

QList<QRect> ChipFlow::placesWithin(int width) const
{
    QList<QRect> places;
    QPoint next;
    for (const QWidget* chip : m_chips) {
        const QSize size = chip->sizeHint().expandedTo(chip->minimumSize());
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + size.height() + 1};
        places.append({next, size});
        next.rx() += size.width() + kChipGap;
    }
    return places;
}

} // namespace propscope::ui
