#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/matrix/SearchMarks.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QSettings>
#include <QTreeView>

namespace propscope::test {

class SearchTest : public QObject {
    Q_OBJECT

    static QString example() { return sourcePath("resources/example/Lantern"); }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }
    void init() { QSettings().clear(); }

    void keepsTheKeysAfterASearchThatFoundNothing()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        WindowDriver::press(Qt::Key_F, Qt::ControlModifier);
        WindowDriver::type("zzzz");
        WindowDriver::press(Qt::Key_Return);
        WindowDriver::press(Qt::Key_2, Qt::ControlModifier);
        WindowDriver::press(Qt::Key_F, Qt::ControlModifier);
        WindowDriver::type("shutters");
        QCOMPARE(driver.search().text(), "shutters");
    }

    void looksInTheWholeProjectWhenATypeHasNoMatch()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ADoor"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        WindowDriver::press(Qt::Key_F, Qt::ControlModifier);
        WindowDriver::type("burntime");
        QCOMPARE(driver.caption(), "Lantern | 1 match · none in ADoor");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(driver.matrix().hasFocus());
        QCOMPARE(driver.current(), "ALamp::BurnTime");
    }

    void countsInheritedRowsAndOffersTheRest()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ABeacon"));
        driver.search().setText("burntime");
        QCOMPARE(driver.caption(), "ABeacon | 1 match");
        auto& widen = driver.child<QAbstractButton>("widenSearch");
        QVERIFY(!widen.isVisible());
        driver.search().setText("type:FName");
        QVERIFY(widen.isVisible());
        widen.click();
        QVERIFY(driver.caption().startsWith("Lantern | "));
    }

    void showsTheMemberThatWasSearchedFor()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp"));
        driver.search().setText("Flicker.Rate");
        QCOMPARE(driver.names(), QStringList({"Flicker", "Rate"}));
        driver.search().setText("Flicker");
        QCOMPARE(driver.names(), QStringList{"Flicker"});
    }

    void saysWhatMatchedWhenTheNameDoesNot()
    {
        const ProjectPtr project =
            projectOf("USTRUCT() struct FBone { GENERATED_BODY()\n"
                      "UPROPERTY(EditAnywhere, meta = (DisplayName = \"Damping by Length\")) float DampingCurve; };");
        const Property& property = project->findType("FBone")->properties.front();
        QCOMPARE(ui::hiddenMatchOf(property, ui::searchedWords("damping by length")), "Damping by Length");
        QCOMPARE(ui::hiddenMatchOf(property, ui::searchedWords("damping type:float -length")), "");
    }

    void goesToAFunctionOrATypeThatHasNoRow_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("title");
        QTest::newRow("function") << "tideat" << "UAlmanac" << "TideAt";
        QTest::newRow("type") << "UErrandFactory" << "UErrandFactory" << "UErrandFactory";
        QTest::newRow("engine type") << "APointLight" << "APointLight" << "APointLight";
    }

    void goesToAFunctionOrATypeThatHasNoRow()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, type);
        QFETCH(const QString, title);
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        driver.search().setText(typed);
        QTRY_VERIFY_WITH_TIMEOUT(driver.child<QWidget>("foundNames").isVisible(), 60'000);
        QTest::keyClick(&driver.search(), Qt::Key_Return);
        QCOMPARE(driver.child<QTreeView>("typeTree").currentIndex().data().toString(), type);
        QVERIFY(driver.child<QLabel>("subjectTitle").text().startsWith(title));
    }

    void neverExplainsARowThatIsGone()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        driver.search().setText("burntime");
        QVERIFY(!driver.reason().contains("Glow"));
        driver.search().clear();
        QVERIFY(driver.reason().contains("Glow is not animatable"));

        driver.window.projectView().select("ALamp::Flicker.Rate");
        const QRect holder = driver.matrix().names().visualRect(driver.cell("Flicker"));
        QTest::mouseClick(driver.matrix().names().viewport(), Qt::LeftButton, {}, {10, holder.center().y()});
        QCOMPARE(driver.current(), "ALamp::Flicker");
    }

    void leavesTheWindowsShortcutsWorking()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        WindowDriver::press(Qt::Key_F, Qt::ControlModifier);
        WindowDriver::type("glow");
        WindowDriver::press(Qt::Key_U, Qt::ControlModifier);
        QVERIFY(!driver.child<QAction>("showPlainMembers").isChecked());
        WindowDriver::press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(driver.model().columnChoice().set, ColumnSet::Survival);
        WindowDriver::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(driver.window.findChild<QFileDialog*>());
        QCOMPARE(driver.search().text(), "glow");
    }
};

PROPSCOPE_SUITE(SearchTest)

} // namespace propscope::test

#include "SearchTest.moc"
