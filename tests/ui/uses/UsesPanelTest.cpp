#include "ui/uses/UsesPanel.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/packages/ContentPackages.h"
#include "tests/ui/window/WindowDriver.h"

#include <QClipboard>
#include <QDir>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace propscope::test {
namespace {

QStringList rowsOfTree(QTreeWidget& tree)
{
    QStringList rows;
    for (QTreeWidgetItemIterator item(&tree); *item; ++item)
        rows << QStringList({(*item)->text(0), (*item)->text(1), (*item)->text(2)}).join(' ').simplified();
    return rows;
}

bool waitForUses(WindowDriver& driver)
{
    driver.window.projectView().focusPane(ui::Pane::Uses);
    return QTest::qWaitFor([&driver] { return driver.window.session().uses() != nullptr; }, 60'000);
}

} // namespace

class UsesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheUsesAndTheAssetAtThatPlace()
    {
        WindowDriver driver;
        QVERIFY(driver.open(sourcePath("resources/example/Lantern"), "ALamp::Glow") && waitForUses(driver));
        auto& uses = driver.child<QTreeWidget>("useTree");
        QCOMPARE(rowsOfTree(uses).first(3), QStringList({"Stored values (2)", "BP_QuayLamp · class defaults 0.6",
                                                         "Harbour.umap · placed actor FishMarket 1"}));
        QCOMPARE(driver.cell("Glow", {ui::MatrixColumn::Kind::Uses}).data().toString(), "5");

        uses.setCurrentItem(uses.topLevelItem(0)->child(1));
        const QTreeWidgetItem* place = driver.child<QTreeWidget>("assetOutline").currentItem();
        QCOMPARE(place->parent()->text(0) + ' ' + place->text(0), "placed actor FishMarket Glow");
        driver.child<QToolButton>("copyReference").click();
        QCOMPARE(QApplication::clipboard()->text(), "/Game/Harbour.Harbour");

        driver.child<QToolButton>("allSequences").click();
        const QStringList tracks = rowsOfTree(uses);
        QCOMPARE(tracks.filter("Tint").filter("can be keyed").size(), 1);
        QCOMPARE(tracks.filter("Glow").filter("no longer offers").size(), 1);

        driver.search().setText("is:keyed");
        QTRY_VERIFY(driver.names().contains("Tint") && !driver.names().contains("Soot"));
    }

    void followsAnAssetThatDeclaresNoType()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("Fuel.h"),
                   "UCLASS() class UFuel : public UDataAsset { GENERATED_BODY() UPROPERTY() int32 Hours; };");
        const auto save = [&folder](const ValueSpec& value) {
            writeBytes(folder.filePath("Oil.uasset"), packageOf(ObjectSpec{"Oil", "/Script/G.Fuel", {value}}));
        };
        save(intValue("Hours", 8));
        WindowDriver driver;
        QVERIFY(driver.open(folder.path(), "UFuel::Hours") && waitForUses(driver));
        QCOMPARE(rowsOfTree(driver.child<QTreeWidget>("useTree")).last(), "Oil · asset 8");
        save(intValue("Minutes", 480));
        QTRY_VERIFY_WITH_TIMEOUT(driver.window.session().uses() && driver.window.session().uses()->findings.size() == 1,
                                 60'000);
        QCOMPARE(rowsOfTree(driver.child<QTreeWidget>("useTree")), QStringList());
    }
};

PROPSCOPE_SUITE(UsesPanelTest)

} // namespace propscope::test

#include "UsesPanelTest.moc"
