#include "tests/ui/window/WindowDriver.h"

#include "ui/why/WhyPanel.h"
#include "ui/widgets/LineLabel.h"

#include <QMenu>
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

QString WindowDriver::caption() const
{
    QStringList parts;
    for (const ui::LineLabel* label : child<QWidget>("matrixCaption").findChildren<ui::LineLabel*>())
        parts << label->text();
    return parts.join(" | ");
}

void WindowDriver::chooseFromMenu(const QString& words) const
{
    auto& menu = child<QMenu>("contextMenu");
    const QList<QAction*> actions = menu.actions();
    const auto action =
        std::ranges::find_if(actions, [&words](const QAction* each) { return each->iconText().startsWith(words); });
    QVERIFY2(action != actions.end(), qPrintable(words));
    menu.close();
    (*action)->trigger();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace propscope::test
