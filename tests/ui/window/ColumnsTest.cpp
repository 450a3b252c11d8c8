#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/matrix/MatrixHeader.h"
#include "ui/widgets/Eliding.h"
#include "ui/window/Preferences.h"

#include <QSettings>
#include <QTemporaryDir>

namespace propscope::test {

class ColumnsTest : public QObject {
    Q_OBJECT

    static QString example() { return sourcePath("resources/example/Lantern"); }

private slots:
    void init() { QSettings().clear(); }

    void givesNamesTheirWidthFirstAndKeepsItDuringASearch()
    {
        const QString name = "SpreadAngleMultiplier_Crouching";
        const QTemporaryDir folder;
        writeBytes(folder.filePath("A.h"), "USTRUCT() struct FGun { GENERATED_BODY() UPROPERTY() float " +
                                               name.toUtf8() + "; UPROPERTY() float Heat; };");
        WindowDriver driver;
        QVERIFY(driver.open(folder.path(), "FGun"));
        for (const ColumnSet set : ui::kColumnSets) {
            driver.window.projectView().matrix().showColumnSet(set);
            const int width = driver.matrix().columnWidth(0);
            QVERIFY(width > driver.matrix().fontMetrics().horizontalAdvance(name) + 20);
            driver.search().setText("heat");
            QCOMPARE(driver.matrix().columnWidth(0), width);
            driver.search().clear();
        }
    }

    void keepsTheTypeBesideLongNamesOnALaptop()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("A.h"),
                   "USTRUCT() struct FGun { GENERATED_BODY() UPROPERTY() float Debug_CurrentSpreadAngleMultiplier; };");
        WindowDriver driver;
        QVERIFY(driver.open(folder.path(), "FGun"));
        QTRY_VERIFY(driver.model().sectionOf({ui::MatrixColumn::Kind::Uses}));
        QVERIFY(!driver.matrix().isColumnHidden(driver.model().sectionOf({ui::MatrixColumn::Kind::Type}).value()));
    }

    void shortensNamesSoThatTheyStillDiffer()
    {
        const QStringList names{"GA_Weapon_Fire_Shotgun",         "GA_Weapon_Reload_Shotgun",
                                "SpreadAngleMultiplier_Aiming",   "SpreadAngleMultiplier_Crouching",
                                "SpreadAngleMultiplier_Crawling", "ULyraCameraComponent"};
        const QFontMetrics metrics(QApplication::font());
        for (int width = metrics.horizontalAdvance("…Crouching"); width < 300; width += 7) {
            QSet<QString> shown;
            for (const QString& name : names) {
                const QString elided = ui::elidedAmong(name, names, metrics, width);
                QVERIFY2(metrics.horizontalAdvance(elided) <= width + 1, qPrintable(elided));
                shown.insert(elided);
            }
            QCOMPARE(shown.size(), names.size());
        }
    }

    void sortsByTheSlantedTitleThatWasClicked()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp"));
        driver.window.projectView().matrix().showColumnSet(ColumnSet::Flags);
        const ui::MatrixHeader& header = driver.matrix().header();
        QVERIFY(header.isSlanted());
        constexpr int rise = 40;
        const int foot = header.sectionViewportPosition(2) + header.sectionSize(2) / 2;
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {foot + rise, header.height() - rise - 4});
        QCOMPARE(driver.model().rows().order().value().column.label(), "Interp");
    }

    /// The file is as the first release saved it, after Owner, Events, Cook and T3D were hidden in its window.
    void opensTheSettingsOfTheFirstRelease()
    {
        {
            const QTemporaryDir folder;
            writeBytes(folder.filePath("old.conf"), readBytes(sourcePath("tests/data/settings/version1.conf")));
            const QSettings released(folder.filePath("old.conf"), QSettings::IniFormat);
            for (const QString& key : released.allKeys())
                QSettings().setValue(key, released.value(key));
        }
        {
            WindowDriver driver;
            QCOMPARE(driver.model().columnChoice().hidden,
                     QStringList({"owner", "events", "survival.cook", "survival.textExport"}));
            driver.window.projectView().matrix().showColumnSet(ColumnSet::Survival);
            QVERIFY(!driver.model().sectionOf(ui::MatrixColumn::of(Question::Cook)));
            QVERIFY(driver.model().sectionOf(ui::MatrixColumn::of(Question::Save)));
            QVERIFY(!driver.child<QAction>("showPlainMembers").isChecked());
            QCOMPARE(ui::preferences::theme(), ui::Theme::Dark);
            QCOMPARE(ui::preferences::recentProjects(), QList<QStringList>{{"/tmp/Game/Lantern"}});
            driver.window.close();
        }
        QCOMPARE(QSettings().value("version").toInt(), 2);
        const WindowDriver again;
        QCOMPARE(again.model().columnChoice().set, ColumnSet::Survival);
        QCOMPARE(again.model().columnChoice().hidden.size(), 4);
    }
};

PROPSCOPE_SUITE(ColumnsTest)

} // namespace propscope::test

#include "ColumnsTest.moc"
