#pragma once

#include "ui/source/Excerpt.h"
#include "ui/widgets/Highlighter.h"

#include <QPlainTextEdit>

namespace propscope::ui {

enum class LineNumbers : std::uint8_t { Hidden, Shown };

/// Read-only C++ with line numbers and one marked line. Its colours arrive a moment after its text.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);

    void setExcerpt(const Excerpt& excerpt, LineNumbers numbers);
    const Excerpt& excerpt() const { return m_excerpt; }
    /// Scrolls to the line unless it is well in view. A line outside the excerpt clears the mark.
    void markLine(Line line);
    Line markedLine() const { return m_marked; }
    Line cursorLine() const;
    void scrollTo(Line line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTextBlock blockOf(Line line) const;
    void placeGutter();
    void paintGutter();
    void washMarkedLine();
    void highlight();
    void applyColours(const QList<LineColours>& lines);

    QWidget* m_gutter;
    Excerpt m_excerpt;
    LineNumbers m_numbers = LineNumbers::Hidden;
    Line m_marked;
    /// A hidden view has no size to scroll by, so it does that when it is shown.
    bool m_scrollWhenShown = false;
    BackgroundJob m_highlighting;
};

} // namespace propscope::ui
