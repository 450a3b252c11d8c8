#include "ui/source/CodeView.h"

#include "ui/widgets/theme/Theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace propscope::ui {
namespace {

constexpr int kGutterPadding = 10;
constexpr int kMarkBarWidth = 3;
constexpr int kSpacesInTab = 4;

} // namespace

CodeView::CodeView(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(0);
    setFont(codeFont());
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(u' ') * kSpacesInTab);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setExcerpt(const Excerpt& excerpt, LineNumbers numbers)
{
    const bool sameText = excerpt.text == m_excerpt.text;
    m_excerpt = excerpt;
    m_numbers = numbers;
    placeGutter();
    if (sameText)
        return;
    m_marked = {};
    setExtraSelections({});
    setPlainText(excerpt.text);
    highlight();
}

void CodeView::markLine(Line line)
{
    m_marked = m_excerpt.holds(line) ? line : Line();
    washMarkedLine();
    m_gutter->update();
    if (m_marked.known())
        scrollTo(m_marked);
}

Line CodeView::cursorLine() const
{
    return {m_excerpt.first.number + static_cast<std::uint32_t>(textCursor().blockNumber())};
}

void CodeView::scrollTo(Line line)
{
    const QTextBlock block = blockOf(line);
    if (!block.isValid())
        return;
    // The line above counts too: it holds the UPROPERTY.
    const int rowsFromTop = block.blockNumber() - verticalScrollBar()->value();
    const bool inView = rowsFromTop >= 1 && rowsFromTop < viewport()->height() / fontMetrics().lineSpacing() - 1;
    setTextCursor(QTextCursor(block));
    m_scrollWhenShown = !isVisible();
    if (!inView)
        centerCursor();
}

QTextBlock CodeView::blockOf(Line line) const
{
    return m_excerpt.holds(line) ? document()->findBlockByNumber(static_cast<int>(line.number - m_excerpt.first.number))
                                 : QTextBlock();
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeView::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    if (std::exchange(m_scrollWhenShown, false))
        centerCursor();
}

void CodeView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        washMarkedLine();
        highlight();
    }
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintGutter();
    return true;
}

void CodeView::placeGutter()
{
    const QString widest =
        m_numbers == LineNumbers::Shown ? QString::number(std::max(m_excerpt.last.number, 100U)) : "";
    const int width = fontMetrics().horizontalAdvance(widest) + (widest.isEmpty() ? 1 : 2) * kGutterPadding;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().base());
    painter.setClipRect(0, 0, m_gutter->width(), viewport()->height());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row(0, blockBoundingGeometry(block).translated(contentOffset()).top(), m_gutter->width(),
                         block.layout()->boundingRect().height());
        if (row.top() > m_gutter->height())
            break;
        const Line line{m_excerpt.first.number + static_cast<std::uint32_t>(block.blockNumber())};
        const QColor colour = toneColour(line == m_marked ? Tone::Accent : Tone::Muted, palette());
        if (line == m_marked) {
            painter.fillRect(row, toneWash(Tone::Accent, palette()));
            painter.fillRect(QRectF(row.topLeft(), QSizeF(kMarkBarWidth, row.height())), colour);
        }
        painter.setPen(colour);
        if (m_numbers == LineNumbers::Shown)
            painter.drawText(row.adjusted(0, 0, -kGutterPadding, 0), Qt::AlignRight, QString::number(line.number));
    }
}

void CodeView::washMarkedLine()
{
    QList<QTextEdit::ExtraSelection> selections;
    if (m_marked.known()) {
        QTextCharFormat format;
        format.setBackground(toneWash(Tone::Accent, palette()));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        selections.append({QTextCursor(blockOf(m_marked)), format});
    }
    setExtraSelections(selections);
}

void CodeView::highlight()
{
    if (m_excerpt.text.isEmpty()) {
        m_highlighting.cancel();
        return;
    }
    startHighlighting(m_highlighting, m_excerpt.text, palette(),
                      [this](const QList<LineColours>& lines) { applyColours(lines); });
}

void CodeView::applyColours(const QList<LineColours>& lines)
{
    qsizetype index = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        block.layout()->setFormats(lines.value(index++));
    document()->markContentsDirty(0, document()->characterCount());
}

} // namespace propscope::ui
