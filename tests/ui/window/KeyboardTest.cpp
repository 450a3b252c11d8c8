#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/source/SourceView.h"
#include "ui/window/flags/FlagDecoderDialog.h"
#include "ui/window/parts/HelpDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QSettings>
#include <QTreeView>

namespace propscope::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    static QString example() { return sourcePath("resources/example/Lantern"); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { WindowDriver::press(key, modifiers); }

private slots:
    void init() { QSettings().clear(); }

    void worksFromTheKeyboard()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Flicker"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        press(Qt::Key_Right);
        press(Qt::Key_Down);
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "ALamp::Flicker.Rate");
        press(Qt::Key_Left);
        press(Qt::Key_Left);
        QCOMPARE(driver.current(), "ALamp::Flicker");
        QVERIFY(!driver.names().contains("Rate"));
        press(Qt::Key_S, Qt::AltModifier);
        QCOMPARE(driver.names().first(), "bLit");

        press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(driver.child<QTreeView>("typeTree").hasFocus());
        press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(driver.search().hasFocus());
        press(Qt::Key_Down);
        QVERIFY(driver.matrix().hasFocus());
        QGuiApplication::clipboard()->setText("CPF_Edit | CPF_Interp");
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.window.findChild<ui::FlagDecoderDialog*>());
    }

    void showsAllOfTheSearchHelp()
    {
        WindowDriver driver;
        driver.trigger("searchHelp");
        auto* help = driver.window.findChild<ui::HelpDialog*>();
        QVERIFY(QTest::qWaitForWindowExposed(help));
        for (const QLabel* label : help->findChildren<QLabel*>())
            QVERIFY2(label->height() >= label->heightForWidth(label->width()), qPrintable(label->text()));
    }

    void goesFromAProblemIntoItsSource()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        press(Qt::Key_5, Qt::ControlModifier);
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QVERIFY(driver.window.projectView().source().hasFocus());
    }
};

PROPSCOPE_SUITE(KeyboardTest)

} // namespace propscope::test

#include "KeyboardTest.moc"
