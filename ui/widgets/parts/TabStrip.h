#pragma once

#include <QTabBar>

namespace propscope::ui {

/// Flat, underlined tabs that give up their padding before their titles when the panel is narrow.
class TabStrip : public QTabBar {
public:
    TabStrip();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    int iconWidth(int index) const;
};

} // namespace propscope::ui
