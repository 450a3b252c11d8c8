#include "core/workspace/discovery/FileSystem.h"
#include "core/base/InputFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QFile>
#include <QTemporaryDir>

namespace propscope::test {

class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndResolvesALongPath()
    {
        const QTemporaryDir folder;
        const QString deep = realPathOf(folder.path()) + QString("/照明 and a long name").repeated(20);
        writeBytes(deep + "/.inner/B.h", "");
        writeBytes(deep + "/A.h", "text");
        const FolderEntries expected{{".inner", EntryKind::Folder}, {"A.h", EntryKind::File}};
        QVERIFY(listFolder(deep.toStdString()) == expected);
        QCOMPARE(realPathOf(deep + "/.inner/../A.h"), deep + "/A.h");
        QCOMPARE(InputFile(deep + "/A.h").readAll(), "text");
        QCOMPARE(realPathOf(deep + "/gone"), "");
    }

    void tellsLinksFromFilesAndFolders()
    {
#ifdef Q_OS_WIN
        QSKIP("Wine makes no symbolic links.");
#endif
        const QTemporaryDir folder;
        writeBytes(folder.filePath("照明 A.h"), "");
        writeBytes(folder.filePath(".inner/B.h"), "");
        QVERIFY(QFile::link("照明 A.h", folder.filePath("file link")));
        QVERIFY(QFile::link(".inner", folder.filePath("folder link")));
        QVERIFY(QFile::link("gone", folder.filePath("broken link")));
        const FolderEntries expected{{".inner", EntryKind::Folder},
                                     {"broken link", EntryKind::BrokenLink},
                                     {"file link", EntryKind::File},
                                     {"folder link", EntryKind::LinkedFolder},
                                     {"照明 A.h", EntryKind::File}};
        QVERIFY(listFolder(folder.path().toStdString()) == expected);
        QVERIFY(!listFolder(folder.filePath("gone").toStdString()));
    }
};

PROPSCOPE_SUITE(FileSystemTest)

} // namespace propscope::test

#include "FileSystemTest.moc"
