#pragma once

#include "ui/widgets/parts/Paragraph.h"
#include "ui/widgets/theme/Marks.h"

#include <functional>

namespace propscope::ui {

/// A row's place in a sequence of moments, which are joined by a line.
struct Moment {
    int number = 1;
    bool isLast = false;
};

/// A row's place in a tree: for each level below the root, whether another branch follows at that level.
using Branches = std::vector<bool>;

/// A sentence with a mark before it. With an action it is a link, for the mouse and the keyboard.
class StepRow : public Paragraph {
    Q_OBJECT

public:
    StepRow(std::optional<Mark> mark, const QString& words, TextStyle textStyle = TextStyle::Body);

    void setMark(std::optional<Mark> mark);
    std::optional<Mark> mark() const { return m_mark; }
    void setMoment(Moment moment);
    void setBranches(Branches branches);
    void setAction(std::function<void()> action);
    /// Draws an arrow at the far end, for a row that opens and closes what follows it.
    void setOpen(bool open);
    bool isOpen() const { return m_open.value_or(false); }

protected:
    void paintDecoration(QPainter& painter) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateMargins();
    void paintMoment(QPainter& painter, const QRectF& spot) const;
    void paintBranches(QPainter& painter, qreal middle) const;

    std::optional<Mark> m_mark;
    std::optional<Moment> m_moment;
    std::optional<bool> m_open;
    Branches m_branches;
    std::function<void()> m_action;
};

} // namespace propscope::ui
