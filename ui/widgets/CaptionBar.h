#pragma once

#include <QWidget>

namespace propscope::ui {

class LineLabel;

/// The strip above a panel: a title, a quieter detail, and controls at the far end.
class CaptionBar : public QWidget {
public:
    explicit CaptionBar(QWidget* parent = nullptr);

    void setTitle(const QString& title, const QString& detail = {});
    void addControl(QWidget* control);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LineLabel* m_title;
    LineLabel* m_detail;
};

} // namespace propscope::ui
