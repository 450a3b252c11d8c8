#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QLabel>
#include <QTextLayout>

#include <functional>
#include <optional>
#include <vector>

namespace propscope::ui {

enum class TextStyle : std::uint8_t { Body, Strong, Title, Headline, Caption, Quiet, Aside, Link, Code, StrongCode };

QFont fontOf(TextStyle textStyle, QFont base);

/// Plain text in several styles. Unlike a QLabel it also wraps inside a long name, so it never widens its panel, and
/// it looks its colours up when it paints, so it follows the palette.
class Paragraph : public QLabel {
    Q_OBJECT

public:
    explicit Paragraph(const QString& words, TextStyle textStyle = TextStyle::Body, std::optional<Tone> tone = {});

    /// Replaces all the text, in the paragraph's own style.
    void setWords(const QString& words);
    void append(const QString& words, TextStyle textStyle, std::optional<Tone> tone = {});
    /// Words in the accent colour that act on a click. The action may replace the text.
    void appendLink(const QString& words, TextStyle textStyle, std::function<void()> action);
    /// Colours to lay over those of the styles, by position in the text.
    void setColours(const QList<QTextLayout::FormatRange>& colours);
    void setWash(std::optional<Tone> tone);
    /// Lines past the limit are left out, and the last one fades, until a click shows them all.
    void setMaximumLines(int lines);
    /// Never wraps. Text that is too long loses its beginning, as suits a path.
    void setSingleLine();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

    /// Over the wash and under the text.
    virtual void paintDecoration(QPainter& /*painter*/) const {}
    /// Where the first line is painted.
    QRectF firstLineRect() const;

private:
    struct Span {
        int start = 0;
        int length = 0;
        TextStyle textStyle = TextStyle::Body;
        std::optional<Tone> tone;
        std::function<void()> action;
    };

    /// Null where there is no link.
    const Span* linkAt(QPointF position) const;
    bool isCutShort() const;
    void invalidate();
    void shape() const;
    void layOut(int width) const;

    TextStyle m_textStyle;
    std::optional<Tone> m_tone;
    std::optional<Tone> m_wash;
    std::vector<Span> m_spans;
    QList<QTextLayout::FormatRange> m_colours;
    std::optional<int> m_maximumLines;
    bool m_showsAll = false;
    bool m_singleLine = false;

    mutable QTextLayout m_layout;
    mutable bool m_shaped = false;
    mutable std::optional<int> m_layoutWidth;
    mutable int m_layoutHeight = 0;
};

} // namespace propscope::ui
