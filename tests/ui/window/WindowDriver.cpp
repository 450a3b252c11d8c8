#include "tests/ui/window/WindowDriver.h"

#include "ui/why/WhyPanel.h"

#include <QTextDocumentFragment>

namespace propscope::test {

QString WindowDriver::reason() const
{
    QCoreApplication::processEvents();
    QStringList lines;
    for (const QLabel* label : window.findChild<ui::WhyPanel*>()->findChildren<QLabel*>()) {
        if (label->isVisible())
            lines << QTextDocumentFragment::fromHtml(label->text()).toPlainText();
    }
    return lines.join('\n');
}

} // namespace propscope::test
