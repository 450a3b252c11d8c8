#pragma once

#include "core/rules/Explanation.h"

#include <QWidget>

namespace propscope::ui {

/// One operation's branch of the picture.
struct JourneyBranch {
    Question operation = Question::Save;
    Verdict verdict = Verdict::Unknown;
    Journey journey;
    /// The value arrives, but not all of its members do.
    bool partly = false;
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
    /// Negative outside the branches.
    int branchAt(QPoint point) const;
    QString describe(int index) const;
    void choose(int index);
    void paintOriginal(QPainter& painter) const;
    void paintBranch(QPainter& painter, int index, int resultLeft) const;

    std::vector<JourneyBranch> m_branches;
    int m_chosen = 0;
};

} // namespace propscope::ui
