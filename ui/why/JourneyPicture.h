#pragma once

#include "core/rules/Explanation.h"
#include "ui/widgets/theme/Marks.h"

#include <QWidget>

namespace propscope::ui {

/// One operation's branch of the picture.
struct JourneyBranch {
    Question operation = Question::Save;
    Mark mark = Mark::Unknown;
    Journey journey;
    /// A what-if changed the verdict.
    bool differs = false;
};

/// The original value, fanning out through each operation to what arrives. One branch is chosen, by click or arrow key.
class JourneyPicture : public QWidget {
    Q_OBJECT

public:
    JourneyPicture(std::vector<JourneyBranch> branches, Question chosen);

    const std::vector<JourneyBranch>& branches() const { return m_branches; }
    QRect branchRect(int index) const;
    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void operationChosen(propscope::Question operation);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int branchCount() const { return static_cast<int>(m_branches.size()); }
    int rowHeight() const;
    int resultLeft(int width) const;
    /// A result that is too long for its line wraps.
    int branchHeight(int index, int width) const;
    /// Negative outside the branches.
    int branchAt(QPoint point) const;
    QString describe(int index) const;
    void choose(int index);
    void paintOriginal(QPainter& painter) const;
    void paintBranch(QPainter& painter, int index) const;

    std::vector<JourneyBranch> m_branches;
    int m_chosen = 0;
    int m_widestTitle = 0;
};

} // namespace propscope::ui
