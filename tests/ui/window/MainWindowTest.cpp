#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/tree/TypeTreePanel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/LineLabel.h"
#include "ui/window/Appearance.h"
#include "ui/window/parts/StartPage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollBar>
#include <QSettings>
#include <QShortcut>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTreeView>

namespace propscope::test {

using ui::MatrixColumn;

class MainWindowTest : public QObject {
    Q_OBJECT

    static QString example() { return sourcePath("resources/example/Lantern"); }

    static void answerFileDialog(const WindowDriver& driver, const QString& path)
    {
        auto* dialog = driver.window.findChild<QFileDialog*>();
        QVERIFY(dialog);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        static_cast<QDialog*>(dialog)->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void drop(WindowDriver& driver, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&driver.window, &enter);
        QDropEvent release({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(&driver.window, &release);
        QCOMPARE(release.dropAction(), Qt::CopyAction);
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        ui::applyAppearance(ui::Theme::Light);
    }
    void init() { QSettings().clear(); }

    void opensTheExampleExplainsAndExports()
    {
        WindowDriver driver;
        QTest::mouseClick(&driver.child<QAbstractButton>("startExample"), Qt::LeftButton);
        QVERIFY(driver.settle());
        QCOMPARE(driver.current(), "ALamp::Glow");
        QVERIFY2(driver.reason().contains("Glow is not animatable"), qPrintable(driver.reason()));

        driver.click(driver.cell("Tint"));
        QVERIFY2(driver.reason().contains("Tint is animatable"), qPrintable(driver.reason()));
        driver.click(driver.cell("BurnTime", MatrixColumn::of(Question::Pie)));
        QVERIFY2(driver.reason().contains("Transient"), qPrintable(driver.reason()));

        const QTemporaryDir folder;
        driver.trigger("exportView");
        answerFileDialog(driver, folder.filePath("view.csv"));
        QTRY_VERIFY(driver.child<ui::LineLabel>("statusNews").text().contains("view.csv"));
        QVERIFY(readBytes(folder.filePath("view.csv")).contains("Glow"));
        QVERIFY(!readBytes(folder.filePath("view.csv")).contains("Sweep"));

        driver.trigger("exportAll");
        answerFileDialog(driver, folder.filePath("all"));
        QTRY_VERIFY(QFile::exists(folder.filePath("all.html")));
        QVERIFY(readBytes(folder.filePath("all.html")).contains("Sweep"));
    }

    void searchesAndSaysWhatIsWrongWithASearch()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Glow"));
        QTest::keyClicks(&driver.search(), "burntime");
        QCOMPARE(driver.names(), QStringList{"BurnTime"});

        driver.search().setText("burntime flag:Intrep");
        QVERIFY(driver.child<ui::LineLabel>("searchError").text().contains("Interp"));
        QCOMPARE(driver.names(), QStringList{"BurnTime"});

        // As while a job shows its Cancel button.
        const QShortcut cancel(Qt::Key_Escape, &driver.window);
        QTest::keyClick(&driver.search(), Qt::Key_Escape);
        QCOMPARE(driver.child<ui::LineLabel>("searchError").text(), "");
        QCOMPARE(driver.current(), "ALamp::Glow");
    }

    void completesTheTermAtTheCursor()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        driver.search().setFocus();
        QTest::keyClicks(&driver.search(), "glow -is:anim");
        QCOMPARE(driver.model().rows().matches()->filter().query.text(), "glow");
        QTest::keyClick(driver.search().findChild<QCompleter*>()->popup(), Qt::Key_Return);
        QCOMPARE(driver.search().text(), "glow -is:animatable ");
    }

    void revealsASubjectThatTheSearchHides()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        driver.search().setText("zebra");
        driver.window.projectView().select("ABeacon::Flicker.Depth");
        QCOMPARE(driver.current(), "ABeacon::Flicker.Depth");
        QCOMPARE(driver.search().text(), "");
        driver.window.projectView().select("FGuid");
        QCOMPARE(driver.child<QTreeView>("typeTree").currentIndex().data().toString(), "FGuid");
        driver.window.projectView().select("ALamp::Glwo");
        QVERIFY(driver.child<ui::Banner>("failureBanner").text().contains("Glow"));
    }

    void selectsTheTypeOfAFindingInAPlainMethod()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        emit driver.window.findChild<ui::ProblemsPanel*>()->subjectRequested("ALamp::NotReflected");
        QCOMPARE(driver.child<QTreeView>("typeTree").currentIndex().data().toString(), "ALamp");
        QVERIFY(!driver.child<ui::Banner>("failureBanner").isVisible());
    }

    void ratesProblemsAsCheckDoes()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("A.h"),
                   "USTRUCT() struct FA { GENERATED_BODY()\n"
                   "UPROPERTY() float One = 0, Two = 0;\n};\n"
                   "struct FPlain {\n"
                   "UPROPERTY() float Three; // propscope: ignore(property-in-plain-type)\n};\n");
        WindowDriver driver;
        QVERIFY(driver.open(folder.path()));
        QVERIFY(driver.child<ui::LineLabel>("statusCounts").text().contains("1 error"));
        const std::vector<Problem>& listed = driver.window.session().snapshot()->problems();
        QCOMPARE(std::ranges::count(listed, Text("property-in-plain-type"), &Problem::id), 0);
    }

    void unfoldsTheOnlyModuleOfALargeProject()
    {
        const QTemporaryDir folder;
        QByteArray header;
        for (int number = 0; number < 200; ++number)
            header += "USTRUCT() struct F" + QByteArray::number(number) + " { GENERATED_BODY() };\n";
        writeBytes(folder.filePath("Game.Build.cs"), {});
        writeBytes(folder.filePath("Many.h"), header);
        WindowDriver driver;
        QVERIFY(driver.open(folder.path()));
        const auto& tree = driver.child<QTreeView>("typeTree");
        const QModelIndex module = tree.indexBelow(tree.currentIndex());
        QCOMPARE(module.data().toString(), "Game");
        QVERIFY(tree.isExpanded(module));
    }

    void keepsNamesBesideTheirRows()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        ui::MatrixView& matrix = driver.matrix();
        driver.window.projectView().matrix().showColumnSet(ColumnSet::Flags);
        matrix.scrollTo(driver.model().index(driver.model().rowCount() - 1, driver.model().columnCount() - 1));
        QVERIFY(matrix.horizontalScrollBar()->value() > 0 && matrix.rowAt(0) > 0);
        QCOMPARE(matrix.names().rowAt(0), matrix.rowAt(0));
        QCOMPARE(matrix.names().columnViewportPosition(0), 0);
        matrix.scrollTo(driver.model().index(0, 2));
        QCOMPARE(matrix.columnViewportPosition(2), matrix.names().width());
    }

    void switchesTheEngineVersion()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Tint"));
        QVERIFY(driver.child<ui::LineLabel>("statusVersion").text().contains("Lantern.uproject"));
        auto& versions = driver.child<QComboBox>("engineVersion");
        versions.setCurrentText("4.27");
        emit versions.activated(versions.currentIndex());
        QVERIFY(driver.settle());
        QVERIFY(driver.child<ui::LineLabel>("statusVersion").text().startsWith("UE 4.27"));
        QCOMPARE(driver.current(), "ALamp::Tint");
    }

    void keepsTheProjectWhenALoadFails()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example(), "ALamp::Tint"));
        const QTemporaryDir folder;
        drop(driver, folder.filePath("Missing"));
        QVERIFY(driver.settle());
        QVERIFY(driver.child<ui::Banner>("failureBanner").isVisible());
        QVERIFY(driver.child<ui::Banner>("failureBanner").text().contains("Missing"));
        QCOMPARE(driver.current(), "ALamp::Tint");
    }

    void addsAFileBesideTheProject()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        const QTemporaryDir folder;
        writeBytes(folder.filePath("Extra.h"),
                   "USTRUCT() struct FExtra { GENERATED_BODY() UPROPERTY() float Spare; };");
        driver.trigger("addDump");
        answerFileDialog(driver, folder.filePath("Extra.h"));
        QVERIFY(driver.settle());
        QVERIFY(driver.names().contains("Spare") && driver.names().contains("Glow"));
    }

    void offersTheInstalledEngine()
    {
        const QTemporaryDir folder;
        const QString registration =
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/Epic/UnrealEngine/Install.ini";
        const auto unregister = qScopeGuard([&registration] { QFile::remove(registration); });
        writeBytes(registration, "[Installations]\nOurs=" + folder.filePath("UE").toUtf8());
        writeBytes(folder.filePath("UE/Engine/Build/Build.version"), R"({"MajorVersion": 5, "MinorVersion": 4})");
        writeBytes(folder.filePath("UE/Engine/Source/Runtime/Engine/Base.h"),
                   "USTRUCT() struct FOnlyHere { GENERATED_BODY() };");
        writeBytes(folder.filePath("Game/Game.uproject"), R"({"EngineAssociation": "Ours"})");
        writeBytes(folder.filePath("Game/Source/A.h"), "USTRUCT() struct FA { GENERATED_BODY() };");

        WindowDriver driver;
        QVERIFY(driver.open(folder.filePath("Game")));
        auto& banner = driver.child<ui::Banner>("adviceBanner");
        QVERIFY(banner.isVisible());
        banner.findChild<QPushButton*>()->click();
        QVERIFY(driver.settle());
        QVERIFY(driver.window.session().snapshot()->project()->findType("FOnlyHere"));

        QVERIFY(driver.open(folder.filePath("Game")));
        QVERIFY(!banner.isVisible());
        QVERIFY(driver.window.session().snapshot()->project()->findType("FOnlyHere"));
        driver.trigger("forgetEngine");
        QVERIFY(driver.settle());
        QVERIFY(!driver.window.session().snapshot()->project()->findType("FOnlyHere"));
    }

    void finishesAnExportBeforeClosing()
    {
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        const QTemporaryDir folder;
        driver.trigger("exportAll");
        answerFileDialog(driver, folder.filePath("all.json"));
        driver.window.close();
        QTRY_VERIFY(!driver.window.isVisible());
        QVERIFY(readBytes(folder.filePath("all.json")).contains("propscope-report"));
    }

    void sendsADroppedSceneToTheTargetingTab()
    {
        WindowDriver driver;
        const QTemporaryDir folder;
        writeBytes(folder.filePath("Scene.json"), R"({"version": 1, "locationType": "LiteralTransform"})");
        drop(driver, folder.filePath("Scene.json"));
        QVERIFY(driver.window.projectView().targeting().isVisible());
        QVERIFY(!driver.child<QTreeView>("typeTree").isVisible());
        QVERIFY(!driver.window.session().job().isRunning());
        driver.trigger("close");
        QVERIFY(driver.window.findChild<ui::StartPage*>()->isVisible());
    }

    void remembersLayoutAndProjects()
    {
        {
            WindowDriver first;
            QVERIFY(first.open(example()));
            first.window.findChild<ui::TypeTreePanel*>()->setGrouping(Grouping::Inheritance);
            first.matrix().names().setColumnWidth(0, 233);
            first.trigger("showPlainMembers");
            first.window.close();
        }
        WindowDriver second;
        second.child<QAbstractButton>("startRecent").click();
        QVERIFY(second.settle());
        QCOMPARE(second.window.windowTitle(), "Lantern");
        QCOMPARE(second.window.findChild<ui::TypeTreePanel*>()->grouping(), Grouping::Inheritance);
        QCOMPARE(second.matrix().columnWidth(0), 233);
        QVERIFY(std::ranges::all_of(second.model().rows().lines(), &PropertyRow::reflected));
    }

    void cancelsALoad()
    {
        WindowDriver driver;
        const QSignalSpy loaded(&driver.window.session(), &Workspace::loaded);
        driver.window.opener().open({example()});
        driver.window.session().job().cancel();
        QVERIFY(driver.open(example() + "/Source/Lantern/Lamp.h"));
        QCOMPARE(loaded.size(), 1);
        QCOMPARE(driver.window.session().request().paths, QStringList{example() + "/Source/Lantern/Lamp.h"});
    }

    void closesDuringALoad()
    {
        for (const int delay : {0, 2, 20}) {
            WindowDriver closed;
            closed.window.opener().open({example()});
            QTest::qWait(delay);
            closed.trigger("close");
            closed.window.opener().open({example()});
        }
        WindowDriver driver;
        QVERIFY(driver.open(example()));
        driver.trigger("reload");
        driver.trigger("close");
        QTest::qWait(100);
        QVERIFY(!driver.window.session().snapshot());
        QCOMPARE(driver.model().rowCount(), 0);
    }
};

PROPSCOPE_SUITE(MainWindowTest)

} // namespace propscope::test

#include "MainWindowTest.moc"
