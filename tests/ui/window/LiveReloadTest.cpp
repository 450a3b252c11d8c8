#include "core/base/AtomicFile.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/workspace/reading/Reread.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/window/Example.h"

#include <QDir>
#include <QMenu>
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
        QVERIFY(writeAtomically(path(name), viewOf(text)));
    }

    /// Windows keeps a folder for the instant in which anyone lists it or reads a file in it.
    [[nodiscard]] static bool removeFolder(const QString& folder)
    {
        return QTest::qWaitFor([&] { return QDir(folder).removeRecursively(); });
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

    void followsAnIniFile()
    {
        saveInPlace("B.h",
                    "UCLASS(Config=Game) class UB : public UObject { GENERATED_BODY() UPROPERTY(Config) int32 N; };");
        WindowDriver driver;
        QVERIFY(driver.open(root(), "UB::N"));
        saveInPlace("Config/DefaultGame.ini", "[/Script/G.B]\nN=7");
        QTRY_COMPARE(driver.child<QLabel>("subjectDefault").text(), "Default 7 from DefaultGame.ini");
        saveInPlace("Config/DefaultGame.ini", "[/Script/G.B]\nN=12");
        QTRY_COMPARE(driver.child<QLabel>("subjectDefault").text(), "Default 12 from DefaultGame.ini");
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
        QVERIFY(removeFolder(path("New")));
        QTRY_COMPARE(driver.names().join(' '), "Back");
    }

    void showsASaveBeforeSearchingTheFolders()
    {
        Workspace session;
        QSignalSpy watching(&session.watcher(), &ProjectWatcher::settled);
        session.open({.paths = {root()}});
        QVERIFY(watching.wait());
        const ProjectPtr before = session.snapshot()->project();
        saveInPlace("A.h", structOf("FA", {"float Saved"}));
        saveInPlace("B.h", structOf("FB", {"float Two"}));

        const ProjectPtr quick = withChangedFilesReread(*before, session.request(), {root().toStdString()});
        QVERIFY(quick && quick->findType("FA")->findProperty("Saved"));
        QVERIFY(!quick->findType("FB"));
        QVERIFY(!withChangedFilesReread(*quick, session.request(), {root().toStdString()}));
        QTRY_VERIFY(session.snapshot()->project()->findType("FB"));
        QVERIFY(session.snapshot()->project()->findType("FA")->findProperty("Saved"));
    }

    void goesOnAfterAFolderIsSwappedOrMadeAgain_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("the opened one") << "";
        QTest::newRow("one inside") << "/V";
    }

    void goesOnAfterAFolderIsSwappedOrMadeAgain()
    {
        QFETCH(const QString, folder);
        const QString swapped = root() + folder;
        const QString header = folder + "/Deep/B.h";
        saveInPlace(header, structOf("FB", {"float Old"}));
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        const auto followsSaves = [&](const QByteArray& member) {
            for (const QByteArray& saved : QByteArrayList{member, member + "Again"}) {
                saveInPlace(header, structOf("FB", {"float " + saved}));
                QTRY_VERIFY(driver.names().contains(saved));
            }
        };
        saveInPlace("../new/Deep/B.h", structOf("FB", {"float New"}));
        QVERIFY(QDir().rename(swapped, m_folder->filePath("old")) && QDir().rename(m_folder->filePath("new"), swapped));
        QTRY_VERIFY(driver.names().contains("New"));
        followsSaves("Swapped");
        QVERIFY(removeFolder(swapped));
        QTRY_VERIFY(!driver.names().contains("SwappedAgain") || driver.child<QWidget>("failureBanner").isVisible());
        followsSaves("Remade");
    }

    void standsInTheWayOfNoRename()
    {
        saveInPlace("Source/Deep/B.h", structOf("FB", {"float Two"}));
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        QVERIFY(QDir().rename(path("Source"), path("Moved")));
        const InputFile reading(path("A.h"));
        QVERIFY(reading.isOpen() && QDir().rename(path("A.h"), path("A.h~")));
        saveInPlace("A.h", structOf("FA", {"float Saved"}));
        QTRY_COMPARE(driver.names().join(' '), "Saved Two");
        QCOMPARE(driver.window.session().snapshot()->project()->findType("FB")->file->path, "Moved/Deep/B.h");
    }

    void staysIdleBesideWhatItCannotRead()
    {
        saveInPlace("Game.uproject", "{");
        QVERIFY(QFile::link(root(), path("Loop")));
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        const SnapshotPtr before = driver.window.session().snapshot();
        QSignalSpy ended(&driver.window.session().job(), &WatchedJob::ended);
        saveInPlace("A.h.swp", "swap");
        QVERIFY(ended.wait());
        QCOMPARE(driver.window.session().snapshot(), before);
    }

    void offersAChoiceAmongSeveralProjects()
    {
        for (const QString name : {"Arena", "Bay"}) {
            saveInPlace(name + '/' + name + ".uproject", "{}");
            saveInPlace(name + "/A.h", structOf("F" + name.toUtf8(), {"float " + name.toUtf8()}));
        }
        WindowDriver driver;
        QVERIFY(driver.open(root()));
        const QMenu* menu = driver.child<QWidget>("adviceBanner").findChild<QMenu*>();
        QVERIFY(menu && menu->actions().size() == 2);
        menu->actions().constLast()->trigger();
        QTRY_COMPARE(driver.names(), QStringList{"Bay"});
    }

    void keepsEditsToTheExample()
    {
        QVERIFY(ui::unpackExample());
        const QString edited = ui::exampleFolder() + "/Lantern.uproject";
        const QByteArray original = readBytes(edited);
        writeBytes(edited, "edited");
        QVERIFY(ui::unpackExample());
        const QByteArray kept = readBytes(edited);
        QVERIFY(QFile::remove(edited) && ui::unpackExample());
        QCOMPARE(kept, "edited");
        QCOMPARE(readBytes(edited), original);
    }

    void reloadSeesAChangeOfTheSameSizeAndTime()
    {
        Workspace workspace(0);
        QSignalSpy loaded(&workspace, &Workspace::loaded);
        workspace.open({.paths = {root()}});
        QVERIFY(loaded.wait());
        const QDateTime time = QFileInfo(path("A.h")).lastModified();
        saveInPlace("A.h", structOf("FA", {"float Two"}));
        QFile file(path("A.h"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
        workspace.reload(workspace.request());
        QVERIFY(loaded.wait());
        QVERIFY(workspace.snapshot()->project()->findType("FA")->findProperty("Two"));
    }

    void learnsOfAPluginThatIsMovedIn()
    {
        saveInPlace("Game.uproject", "{}");
        saveInPlace("../Tool/Tool.uplugin", "{}");
        saveInPlace("../Tool/Source/Tool/B.h", structOf("FB", {"float Two"}));
        Workspace session;
        QSignalSpy watching(&session.watcher(), &ProjectWatcher::settled);
        session.open({.paths = {root()}});
        QVERIFY(watching.wait());
        QVERIFY(QDir().rename(path("../Tool"), path("Tool")));
        const std::string descriptor = path("Tool/Tool.uplugin").toStdString();
        QTRY_COMPARE(std::ranges::count(session.snapshot()->project()->info().descriptors, descriptor), 1);
        QVERIFY(session.snapshot()->project()->findType("FB"));
    }

    void namesTheFoldersThatWereTouched()
    {
        saveInPlace("Sub/B.h", structOf("FB", {"float Two"}));
        ProjectWatcher watcher;
        QSignalSpy watching(&watcher, &ProjectWatcher::settled);
        watcher.follow(loadProject({.paths = {root()}}).value(), {root()}, QDateTime::currentDateTimeUtc().addSecs(60));
        QVERIFY(watching.wait());
        QSignalSpy changed(&watcher, &ProjectWatcher::changed);
        saveInPlace("Sub/C.h", structOf("FC", {"float Three"}));
        QVERIFY(changed.wait());
        QVERIFY(watcher.takeChanges() == ChangedPaths{path("Sub").toStdString()});
        QVERIFY(watcher.takeChanges().empty());
    }

    void followsASingleFileThatVanishesForAWhile()
    {
        WindowDriver driver;
        QVERIFY(driver.open(path("A.h")));
        QSignalSpy failed(&driver.window.session(), &Workspace::failed);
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
                // Wine deletes a file only when its last reader closes it, and would take the new text with it.
                QVERIFY(QTest::qWaitFor([&] { return !QFileInfo::exists(path(name)); }));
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
        const SnapshotPtr before = driver.window.session().snapshot();
        QSignalSpy ended(&driver.window.session().job(), &WatchedJob::ended);
        saveInPlace("A.h.swp", "swap");
        QVERIFY(ended.wait());
        QCOMPARE(driver.window.session().snapshot(), before);
    }

    void catchesUpOnFocusPastTheWatchLimit()
    {
        Workspace session(0);
        QSignalSpy limit(&session.watcher(), &ProjectWatcher::limitReached);
        session.open({.paths = {root()}});
        QVERIFY(limit.wait());
        saveInPlace("B.h", structOf("FB", {"float Two"}));
        QSignalSpy settled(&session.watcher(), &ProjectWatcher::settled);
        session.refreshIfUnwatched();
        QVERIFY(settled.wait());
        QVERIFY(session.snapshot()->project()->findType("FB"));
        QCOMPARE(limit.size(), 1);
    }
};

PROPSCOPE_SUITE(LiveReloadTest)

} // namespace propscope::test

#include "LiveReloadTest.moc"
