#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/tree/TypeTreePanel.h"
#include "ui/widgets/LineLabel.h"

#include <QCheckBox>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeWidget>

namespace propscope::test {

class NavigationTest : public QObject {
    Q_OBJECT

    static QString example() { return sourcePath("resources/example/Lantern"); }

    static void rightClick(QWidget* viewport, QPoint position)
    {
        QTest::mouseClick(viewport, Qt::RightButton, {}, position);
        QContextMenuEvent event(QContextMenuEvent::Mouse, position, viewport->mapToGlobal(position));
        QCoreApplication::sendEvent(viewport, &event);
    }

private slots:
    void init() { QSettings().clear(); }

    void listsTheEnginesFirstRowsAtOnceAndTheRestLater()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp"));
        auto& tree = *driver.window.findChild<ui::TypeTreePanel*>()->findChild<QTreeView*>();
        QTRY_VERIFY_WITH_TIMEOUT(tree.model()->hasChildren(tree.model()->index(1, 0)), 120'000);
        tree.setCurrentIndex(tree.model()->index(1, 0));
        QVERIFY(driver.model().rowCount() > 0);
        QVERIFY(driver.model().rowCount() < 5000);
        QTRY_VERIFY_WITH_TIMEOUT(driver.model().rowCount() > 20'000, 120'000);
    }

    void goesBackAndForwardByKeysAndMouseButtons()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.click(driver.cell("Tint"));
        WindowDriver::press(Qt::Key_Down);
        driver.window.projectView().select("ADoor::Latch");
        QVERIFY(!driver.child<QAction>("forward").isEnabled());

        WindowDriver::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.current(), "ALamp::Reach");
        QTest::mouseClick(driver.window.windowHandle(), Qt::BackButton, {}, {500, 300});
        QCOMPARE(driver.current(), "ALamp::Glow");
        QVERIFY(driver.reason().contains("Glow is not animatable"));
        QTest::mouseClick(driver.window.windowHandle(), Qt::ForwardButton, {}, {500, 300});
        WindowDriver::press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(driver.current(), "ADoor::Latch");
    }

    void goesBackToASearchAcrossAReload()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        driver.search().setText("burntime");
        driver.window.projectView().select("ADoor::Latch");
        QCOMPARE(driver.search().text(), "");
        driver.trigger("reload");
        QVERIFY(driver.settle());
        driver.trigger("back");
        QCOMPARE(driver.search().text(), "burntime");
        QCOMPARE(driver.names(), QStringList{"BurnTime"});
        QVERIFY(!driver.child<QAction>("back").isEnabled());
    }

    void copiesSeveralRowsAsATable()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.click(driver.cell("Reach"));
        driver.click(driver.cell("Glow"), Qt::ControlModifier);
        WindowDriver::press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        const qsizetype sequencer = lines[0].split('\t').indexOf("Animate");
        QVERIFY(lines[1].startsWith("Glow\tfloat\t") && lines[2].startsWith("Reach\tfloat\t"));
        QCOMPARE(lines[1].split('\t').value(sequencer), "no");
        QCOMPARE(lines[2].split('\t').value(sequencer), "yes");
    }

    void followsATypesNameFromARow()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        const QTableView& names = driver.matrix().names();
        rightClick(names.viewport(), names.visualRect(driver.cell("Flicker")).center());
        driver.chooseFromMenu("Go to FFlicker");
        QVERIFY(driver.caption().startsWith("FFlicker"));

        driver.trigger("back");
        driver.click(driver.cell("Tint", {ui::MatrixColumn::Kind::Type}));
        QTest::keyClick(&driver.matrix(), Qt::Key_Return);
        QTRY_VERIFY(driver.caption().startsWith("FLinearColor"));
    }

    void unfoldsAComponentAndComesBackToItsMember()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Light.Intensity"));
        QCOMPARE(driver.current(), "ALamp::Light.Intensity");
        driver.window.projectView().select("ADoor");
        driver.trigger("back");
        QCOMPARE(driver.current(), "ALamp::Light.Intensity");
        QVERIFY(driver.reason().contains("Intensity is animatable"));
    }

    void setsTwoClassesSideBySide()
    {
        const QTemporaryDir folder;
        writeBytes(
            folder.filePath("A.h"),
            "UCLASS() class AOne : public AActor { GENERATED_BODY()\n"
            "UPROPERTY(EditAnywhere) float Same; UPROPERTY(EditAnywhere, Interp) float Glow = 0.5f; UPROPERTY() int32 "
            "Own; };\n"
            "UCLASS() class ATwo : public AActor { GENERATED_BODY()\n"
            "UPROPERTY(EditAnywhere) float Same; UPROPERTY(EditAnywhere) float Glow = 2; };");
        WindowDriver driver;
        QVERIFY(driver.open(folder.path(), "AOne"));
        const auto& tree = driver.child<QTreeView>("typeTree");
        rightClick(tree.viewport(), tree.visualRect(tree.indexBelow(tree.currentIndex())).center());
        driver.chooseFromMenu("Side by Side with AOne");

        auto& table = driver.child<QTreeWidget>("sideBySide");
        QCOMPARE(table.topLevelItemCount(), 2);
        QVERIFY(table.topLevelItem(0)->text(1).startsWith("float = 0.5 · Animate: yes"));
        QVERIFY(table.topLevelItem(0)->text(2).startsWith("float = 2 · Animate: no"));
        QCOMPARE(table.topLevelItem(1)->text(2), "—");
        table.setCurrentItem(table.topLevelItem(0), 2);
        QVERIFY(driver.reason().contains("Glow is not animatable"));
        driver.child<QCheckBox>("onlyDifferences").click();
        QCOMPARE(table.topLevelItem(0)->text(0), "Same");
        driver.child<QLineEdit>("rightType").setText("AThree");
        QCOMPARE(driver.child<ui::LineLabel>("sideBySideSummary").text(), "No type is named AThree.");
    }
};

PROPSCOPE_SUITE(NavigationTest)

} // namespace propscope::test

#include "NavigationTest.moc"
