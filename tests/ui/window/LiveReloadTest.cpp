#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/live/Reread.h"

#include <QDir>
#include <QSaveFile>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTreeView>

namespace propscope::test {

class LiveReloadTest : public QObject {
    Q_OBJECT

    static QByteArray structOf(const QByteArray& name, const QByteArrayList& members)
    {
        QByteArray text = "USTRUCT() struct " + name + " { GENERATED_BODY()\n";
        for (const QByteArray& member : members)
            text += "UPROPERTY(EditAnywhere) " + member + ";\n";
        return text + "};\n";
    }

    static QByteArrayList numberedFloats(int count)
    {
        QByteArrayList members;
        for (int number = 0; number < count; ++number)
            members << "float Value" + QByteArray::number(number);
        return members;
    }

    void saveInPlace(const QString& name, const QByteArray& text) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    void saveByRename(const QString& name, const QByteArray& text) const
    {
        QSaveFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
        QVERIFY(file.commit());
    }

    QString root() const { return m_folder->filePath("My ゲーム"); }
    QString path(const QString& name) const { return root() + '/' + name; }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        saveInPlace("A.h", structOf("FA", {"float One"}));
    }

    void followsEveryKindOfSave()
    {
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        saveInPlace("A.h", structOf("FA", {"float InPlace"}));
        QTRY_COMPARE(driver.names(), QStringList{"InPlace"});
        saveByRename("A.h", structOf("FA", {"float ByARename"}));
        QTRY_COMPARE(driver.names(), QStringList{"ByARename"});
        saveInPlace("A.h", structOf("FA", {"float InPlaceAgain"}));
        QTRY_COMPARE(driver.names(), QStringList{"InPlaceAgain"});
    }

    void followsNewAndDeletedFilesAndFolders()
    {
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        saveInPlace("New/Deep/B.h", structOf("FB", {"float Two"}));
        QTRY_COMPARE(driver.names().join(' '), "One Two");
        saveInPlace("New/Deep/C.h", structOf("FC", {"float Three"}));
        QTRY_COMPARE(driver.names().join(' '), "One Two Three");
        QVERIFY(QFile::remove(path("A.h")));
        QTRY_COMPARE(driver.names().join(' '), "Two Three");
        saveInPlace("A.h", structOf("FA", {"float Back"}));
        QVERIFY(QDir(path("New")).removeRecursively());
        QTRY_COMPARE(driver.names().join(' '), "Back");
    }

    void showsASaveBeforeSearchingTheFolders()
    {
        ui::ProjectSession session;
        QSignalSpy watching(&session.watcher(), &ui::ProjectWatcher::settled);
        session.open({.paths = {root()}});
        QVERIFY(watching.wait());
        const ProjectPtr before = session.catalog()->project();
        saveInPlace("A.h", structOf("FA", {"float Saved"}));
        saveInPlace("B.h", structOf("FB", {"float Two"}));

        const ProjectPtr quick = ui::withChangedFilesReread(*before, session.request(), {});
        QVERIFY(quick && quick->findType("FA")->findProperty("Saved"));
        QVERIFY(!quick->findType("FB"));
        QVERIFY(!ui::withChangedFilesReread(*quick, session.request(), {}));
        QTRY_VERIFY(session.catalog()->project()->findType("FB"));
        QVERIFY(session.catalog()->project()->findType("FA")->findProperty("Saved"));
    }

    void placesNewFilesAsAFullLoadWould()
    {
        saveInPlace("Game.uproject", R"({"Modules": [{"Name": "Tools", "Type": "Editor"}]})");
        saveInPlace(".propscope.json", R"({"exclude": ["**/Skipped.h"]})");
        saveInPlace("Source/Tools/Public/M.h", structOf("FM", {"float Kept"}));
        saveInPlace("Source/Quiet/Q.h", structOf("FQ", {"float Kept"}));
        const LoadRequest request{.paths = {root()}};
        const ProjectPtr before = loadProject(request).value();
        QVERIFY(QFile::remove(path("A.h")));
        saveInPlace("Source/Tools/Public/B.h", structOf("FB", {"float New"}));
        saveInPlace("Source/Tools/Public/Skipped.h", structOf("FSkipped", {"float New"}));
        saveInPlace("Source/Tools/Public/Sub/Z.h", structOf("FZ", {"float New"}));
        const ui::FolderPaths touched{path("Source/Tools/Public").toStdString()};

        const auto placesIn = [](const ProjectPtr& project) {
            QStringList places;
            for (const SourceFile& file : project->files()) {
                if (file.origin == Origin::Project)
                    places << toQString(
                        concat(file.path, " ", file.module, file.moduleKind == ModuleKind::Editor ? " editor" : ""));
            }
            return places;
        };
        const QStringList expected{"Source/Quiet/Q.h Quiet", "Source/Tools/Public/B.h Tools editor",
                                   "Source/Tools/Public/M.h Tools editor", "Source/Tools/Public/Sub/Z.h Tools editor"};
        QCOMPARE(placesIn(loadProject(request).value()), expected);
        saveInPlace("Source/Quiet/Untouched.h", structOf("FUntouched", {"float New"}));
        const ProjectPtr quick = ui::withChangedFilesReread(*before, request, touched);
        QVERIFY(quick && quick->findType("FZ") && !quick->findType("FA"));
        QCOMPARE(placesIn(quick), expected);
    }

    void learnsOfAPluginThatIsMovedIn()
    {
        saveInPlace("Game.uproject", "{}");
        saveInPlace("../Tool/Tool.uplugin", "{}");
        saveInPlace("../Tool/Source/Tool/B.h", structOf("FB", {"float Two"}));
        ui::ProjectSession session;
        QSignalSpy watching(&session.watcher(), &ui::ProjectWatcher::settled);
        session.open({.paths = {root()}});
        QVERIFY(watching.wait());
        QVERIFY(QDir().rename(path("../Tool"), path("Tool")));
        const std::string descriptor = path("Tool/Tool.uplugin").toStdString();
        QTRY_COMPARE(std::ranges::count(session.catalog()->project()->info().descriptors, descriptor), 1);
        QVERIFY(session.catalog()->project()->findType("FB"));
    }

    void findsNothingNewBehindASecondLinkToAFolder()
    {
        saveInPlace("../Outside/B.h", structOf("FB", {"float Two"}));
        QVERIFY(QFile::link(path("../Outside"), path("First")) && QFile::link(path("../Outside"), path("Second")));
        const LoadRequest request{.paths = {root()}};
        const ProjectPtr project = loadProject(request).value();
        QVERIFY(project->findType("FB"));
        QVERIFY(!ui::withChangedFilesReread(*project, request, {root().toStdString()}));
    }

    void namesTheFoldersThatWereTouched()
    {
        saveInPlace("Sub/B.h", structOf("FB", {"float Two"}));
        ui::ProjectWatcher watcher;
        QSignalSpy watching(&watcher, &ui::ProjectWatcher::settled);
        watcher.follow(loadProject({.paths = {root()}}).value(), {root()}, QDateTime::currentDateTimeUtc().addSecs(60));
        QVERIFY(watching.wait());
        QSignalSpy changed(&watcher, &ui::ProjectWatcher::changed);
        saveInPlace("Sub/C.h", structOf("FC", {"float Three"}));
        QVERIFY(changed.wait());
        QVERIFY(watcher.takeTouchedFolders() == ui::FolderPaths{path("Sub").toStdString()});
        QVERIFY(watcher.takeTouchedFolders().empty());
    }

    void followsASingleFileThatVanishesForAWhile()
    {
        WindowDriver driver;
        QVERIFY(driver.open(path("A.h")));
        QSignalSpy failed(&driver.window.session(), &ui::ProjectSession::failed);
        QVERIFY(QFile::remove(path("A.h")));
        QVERIFY(failed.wait());
        QCOMPARE(driver.names(), QStringList{"One"});
        saveInPlace("A.h", structOf("FA", {"float Back"}));
        QTRY_COMPARE(driver.names(), QStringList{"Back"});
        QVERIFY(!driver.child<QWidget>("failureBanner").isVisible());
    }

    void followsABranchSwitch()
    {
        constexpr int files = 1000;
        const auto checkOut = [this](const QByteArray& member) {
            for (int file = 0; file < files; ++file) {
                const QString name = QString("Part%1/F%2.h").arg(file % 20).arg(file);
                QFile::remove(path(name));
                saveInPlace(name, structOf("F" + QByteArray::number(file), {"float " + member}));
                if (file % 250 == 0)
                    QTest::qWait(40);
            }
        };
        checkOut("Main");
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        checkOut("Feature");
        QTRY_COMPARE_WITH_TIMEOUT(driver.names().count("Feature"), files, 60'000);
    }

    void keepsTheUsersPlace()
    {
        const QByteArrayList members = numberedFloats(60) << "FA ValueInner";
        saveInPlace("B.h", structOf("FB", members + QByteArrayList{"float Other"}));
        WindowDriver driver;
        QVERIFY(driver.open(root(), "FB::ValueInner.One"));
        driver.search().setText("value");
        driver.matrix().scrollTo(driver.cell("Value30"), QAbstractItemView::PositionAtTop);

        saveByRename("B.h", structOf("FB", QByteArrayList{"float ValueNew"} + members));
        QTRY_COMPARE(driver.names().first(), "ValueNew");
        QCOMPARE(driver.current(), "FB::ValueInner.One");
        QCOMPARE(driver.names().at(driver.matrix().rowAt(0)), "Value30");
        QCOMPARE(driver.matrix().names().rowAt(0), driver.matrix().rowAt(0));
        QCOMPARE(driver.search().text(), "value");
        QCOMPARE(driver.child<QTreeView>("typeTree").currentIndex().data().toString(), "FB");
    }

    void bringsTheSelectionBackAfterAHalfTypedHeader()
    {
        saveInPlace("B.h", structOf("FB", {"float Two"}));
        WindowDriver driver;
        QVERIFY(driver.open(root(), "FB::Two"));
        saveInPlace("B.h", "// nothing yet");
        QTRY_COMPARE(driver.names(), QStringList{"One"});
        saveInPlace("B.h", structOf("FB", {"float Two"}).replace("EditAnywhere", "EditAnywhere, Interp"));
        QTRY_COMPARE(driver.current(), "FB::Two");
        QVERIFY2(driver.reason().contains("Two is animatable"), qPrintable(driver.reason()));
    }

    void ignoresAnEditorsSwapFile()
    {
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        const ui::CatalogPtr before = driver.window.session().catalog();
        QSignalSpy ended(&driver.window.session().job(), &ui::WatchedJob::ended);
        saveInPlace("A.h.swp", "swap");
        QVERIFY(ended.wait());
        QCOMPARE(driver.window.session().catalog(), before);
    }

    void catchesUpOnFocusPastTheWatchLimit()
    {
        ui::ProjectSession session(0);
        QSignalSpy limit(&session.watcher(), &ui::ProjectWatcher::limitReached);
        session.open({.paths = {root()}});
        QVERIFY(limit.wait());
        saveInPlace("B.h", structOf("FB", {"float Two"}));
        QSignalSpy settled(&session.watcher(), &ui::ProjectWatcher::settled);
        session.refreshIfUnwatched();
        QVERIFY(settled.wait());
        QVERIFY(session.catalog()->project()->findType("FB"));
        QCOMPARE(limit.size(), 1);
    }
};

PROPSCOPE_SUITE(LiveReloadTest)

} // namespace propscope::test

#include "LiveReloadTest.moc"
