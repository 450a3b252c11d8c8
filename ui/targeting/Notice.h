#pragma once

#include "core/rules/Explanation.h"
#include "ui/widgets/theme/Marks.h"

#include <QWidget>

class QLabel;

namespace propscope::ui {

Mark markOfOutcome(Outcome outcome);

/// A sentence with a mark, on a wash of the mark's colour. Hidden until it has something to say.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void say(Mark mark, const QString& text);
    QString text() const;
    Mark mark() const { return m_mark; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    Mark m_mark = Mark::Info;
};

} // namespace propscope::ui
