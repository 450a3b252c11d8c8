#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "ui/targeting/TargetingPage.h"
#include "ui/window/Example.h"
#include "ui/window/Preferences.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

namespace propscope::test {

/// The files that only the window writes.
class FailedWriteTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!withFullDisk(0, [] {}))
            QSKIP("This system cannot limit the size of files.");
    }

    void keepsTheOldScene()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scene.json");
        writeBytes(path, "old");
        ui::TargetingPage page;
        bool isSaved = true;
        QVERIFY(withFullDisk(0, [&] { isSaved = page.saveScene(path); }));
        QVERIFY(!isSaved);
        QCOMPARE(readBytes(path), "old");
    }

    void keepsTheOldSettings()
    {
        QSettings settings;
        ui::preferences::addRecentProject({"Kept"});
        settings.sync();
        const QByteArray before = readBytes(settings.fileName());
        QVERIFY(withFullDisk(0, [&settings] {
            ui::preferences::addRecentProject({"Lost"});
            settings.sync();
        }));
        QCOMPARE(readBytes(settings.fileName()), before);
        settings.clear();
    }

    void leavesNoHalfOfTheExample()
    {
        const QString descriptor = ui::exampleFolder() + "/Lantern.uproject";
        QVERIFY(ui::unpackExample() && QFile::remove(descriptor));
        bool isUnpacked = true;
        QVERIFY(withFullDisk(10, [&] { isUnpacked = ui::unpackExample().has_value(); }));
        QVERIFY(!isUnpacked && !QFile::exists(descriptor));
    }
};

PROPSCOPE_SUITE(FailedWriteTest)

} // namespace propscope::test

#include "FailedWriteTest.moc"
