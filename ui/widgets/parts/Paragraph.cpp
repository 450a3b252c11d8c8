#include "ui/widgets/parts/Paragraph.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>

#include <cmath>

namespace propscope::ui {
namespace {

constexpr qreal kLeading = 2;
constexpr int kNarrowestParagraph = 40;
constexpr int kUsualParagraphWidth = 240;
constexpr qreal kHangingIndent = 36;
/// Laying out more would hold up the window. The context menu still copies all of it.
constexpr qsizetype kLongestParagraph = 12'000;

std::optional<Tone> usualTone(TextStyle textStyle)
{
    if (textStyle == TextStyle::Link)
        return Tone::Accent;
    const bool muted =
        textStyle == TextStyle::Caption || textStyle == TextStyle::Quiet || textStyle == TextStyle::Aside;
    return muted ? std::optional(Tone::Muted) : std::nullopt;
}

/// Ends a wrapped line of code after a space or an opening bracket, and not in the middle of a name.
void breakCodeLine(QTextLine& line, QStringView text)
{
    const qsizetype end = line.textStart() + line.textLength();
    if (end >= text.size() || text[end - 1] == QChar::LineSeparator)
        return;
    const auto endsAPart = [](QChar character) { return QStringView(u" (<:").contains(character); };
    // A break in the first third would leave little but indentation behind.
    for (int length = line.textLength(); length > line.textLength() / 3; --length) {
        const qsizetype next = line.textStart() + length;
        if (endsAPart(text[next - 1]) && text[next] != u':') {
            line.setNumColumns(length);
            return;
        }
    }
}

} // namespace

QFont fontOf(TextStyle textStyle, QFont base)
{
    const auto scaled = [](QFont font, qreal scale, bool bold) {
        if (font.pointSizeF() > 0)
            font.setPointSizeF(font.pointSizeF() * scale);
        font.setBold(bold);
        return font;
    };
    switch (textStyle) {
    case TextStyle::Strong: return scaled(base, 1, true);
    case TextStyle::Title: return scaled(base, 1.4, true);
    case TextStyle::Headline: return scaled(base, 1.1, true);
    case TextStyle::Caption:
        base.setCapitalization(QFont::AllUppercase);
        base.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
        return scaled(base, 0.82, true);
    case TextStyle::Aside:
    case TextStyle::Link: return scaled(base, 0.9, false);
    case TextStyle::Code: return scaled(codeFont(), 0.95, false);
    case TextStyle::StrongCode: return scaled(codeFont(), 0.95, true);
    case TextStyle::Body:
    case TextStyle::Quiet: break;
    }
    return base;
}

Paragraph::Paragraph(const QString& words, TextStyle textStyle, std::optional<Tone> tone)
    : m_textStyle(textStyle), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    m_layout.setCacheEnabled(true);
    setWords(words);
}

void Paragraph::setWords(const QString& words)
{
    m_spans.clear();
    m_showsAll = false;
    m_colours.clear();
    clear();
    append(words, m_textStyle, m_tone);
}

void Paragraph::append(const QString& words, TextStyle textStyle, std::optional<Tone> tone)
{
    m_spans.push_back({static_cast<int>(text().size()), static_cast<int>(words.size()), textStyle,
                       tone ? tone : usualTone(textStyle)});
    setText(text() + words);
    invalidate();
}

void Paragraph::appendLink(const QString& words, TextStyle textStyle, std::function<void()> action)
{
    append(words, textStyle, Tone::Accent);
    m_spans.back().action = std::move(action);
    setMouseTracking(true);
}

void Paragraph::setColours(const QList<QTextLayout::FormatRange>& colours)
{
    m_colours = colours;
    invalidate();
}

void Paragraph::setWash(std::optional<Tone> tone)
{
    m_wash = tone;
    update();
}

void Paragraph::setMaximumLines(int lines)
{
    m_maximumLines = lines;
    setMouseTracking(true);
    invalidate();
}

void Paragraph::setSingleLine()
{
    m_singleLine = true;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setWordWrap(false);
    invalidate();
}

QSize Paragraph::sizeHint() const
{
    return {kUsualParagraphWidth, minimumSizeHint().height()};
}

QSize Paragraph::minimumSizeHint() const
{
    return QSize(kNarrowestParagraph, fontMetrics().height() + static_cast<int>(kLeading)).grownBy(contentsMargins());
}

int Paragraph::heightForWidth(int width) const
{
    const QMargins margins = contentsMargins();
    layOut(width - margins.left() - margins.right());
    return m_layoutHeight + margins.top() + margins.bottom();
}

QRectF Paragraph::firstLineRect() const
{
    layOut(contentsRect().width());
    return m_layout.lineAt(0).rect().translated(contentsRect().topLeft());
}

void Paragraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_wash)
        painter.fillRect(rect(), toneWash(*m_wash, palette()));
    painter.save();
    paintDecoration(painter);
    painter.restore();
    const QRect area = contentsRect();
    layOut(area.width());
    painter.setClipRect(area);
    painter.setPen(palette().color(QPalette::Text));
    const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
    const qreal overflow = m_singleLine ? std::max(0.0, last.naturalTextWidth() - area.width()) : 0;
    m_layout.draw(&painter, area.topLeft() - QPointF(overflow, 0));

    if (isCutShort()) {
        const QRectF end = last.rect().translated(area.topLeft());
        QColor ground = palette().color(backgroundRole());
        QLinearGradient fade(end.center(), QPointF(end.right() - kHangingIndent, end.center().y()));
        fade.setColorAt(1, ground);
        ground.setAlpha(0);
        fade.setColorAt(0, ground);
        painter.fillRect(end, fade);
    }
}

void Paragraph::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        invalidate();
}

bool Paragraph::isCutShort() const
{
    layOut(contentsRect().width());
    const QTextLine last = m_layout.lineAt(m_layout.lineCount() - 1);
    return last.textStart() + last.textLength() < m_layout.text().size();
}

const Paragraph::Span* Paragraph::linkAt(QPointF position) const
{
    layOut(contentsRect().width());
    position -= contentsRect().topLeft();
    for (int index = 0; index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        if (!line.naturalTextRect().contains(position))
            continue;
        const int character = line.xToCursor(position.x(), QTextLine::CursorOnCharacter);
        for (const Span& span : m_spans) {
            if (span.action && character >= span.start && character < span.start + span.length)
                return &span;
        }
    }
    return nullptr;
}

void Paragraph::mouseMoveEvent(QMouseEvent* event)
{
    if (hasMouseTracking())
        setCursor(linkAt(event->position()) || isCutShort() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void Paragraph::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        event->ignore();
    } else if (const Span* link = linkAt(event->position())) {
        const std::function<void()> action = link->action;
        action();
    } else if (isCutShort()) {
        m_showsAll = true;
        invalidate();
    }
}

void Paragraph::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy Text"), this, [this] { QApplication::clipboard()->setText(text()); });
    menu->popup(event->globalPos());
}

void Paragraph::invalidate()
{
    m_shaped = false;
    m_layoutWidth.reset();
    updateGeometry();
    update();
}

void Paragraph::shape() const
{
    QString shown = text().size() > kLongestParagraph ? text().first(kLongestParagraph) + u'…' : text();
    m_layout.setText(shown.replace(u'\n', QChar::LineSeparator).replace(u'\r', u' '));
    m_layout.setFont(fontOf(m_textStyle, font()));
    QTextOption option;
    option.setWrapMode(m_singleLine                     ? QTextOption::NoWrap
                       : m_textStyle == TextStyle::Code ? QTextOption::WrapAnywhere
                                                        : QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_layout.setTextOption(option);

    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : m_spans) {
        QTextCharFormat format;
        if (span.textStyle != m_textStyle)
            format.setFont(fontOf(span.textStyle, font()));
        if (span.tone)
            format.setForeground(toneColour(*span.tone, palette()));
        formats.append({span.start, span.length, format});
    }
    m_layout.setFormats(formats + m_colours);
    m_shaped = true;
}

void Paragraph::layOut(int width) const
{
    if (m_layoutWidth == width)
        return;
    if (!m_shaped)
        shape();
    const QString shown = m_layout.text();
    qreal y = kLeading / 2;
    m_layout.beginLayout();
    while (m_showsAll || m_layout.lineCount() != m_maximumLines) {
        QTextLine line = m_layout.createLine();
        if (!line.isValid())
            break;
        const bool continues = line.textStart() > 0 && shown[line.textStart() - 1] != QChar::LineSeparator;
        const qreal indent = m_textStyle == TextStyle::Code && continues ? kHangingIndent : 0;
        line.setLineWidth(std::max(width, kNarrowestParagraph) - indent);
        if (m_textStyle == TextStyle::Code)
            breakCodeLine(line, shown);
        line.setPosition({indent, y});
        y += std::ceil(line.height()) + kLeading;
    }
    m_layout.endLayout();
    m_layoutWidth = width;
    m_layoutHeight = static_cast<int>(y - kLeading / 2);
}

} // namespace propscope::ui
