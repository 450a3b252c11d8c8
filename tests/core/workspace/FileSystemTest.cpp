#include "core/workspace/discovery/FileSystem.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

namespace propscope::test {

class FileSystemTest : public QObject {
    Q_OBJECT

private slots:
    void listsFoldersAsQtDoes()
    {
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
        for (const auto list : {listFolder, listFolderWithQt}) {
            FolderEntries entries = list(folder.path().toStdString()).value_or(FolderEntries());
            std::ranges::sort(entries, {}, &FolderEntry::name);
            QVERIFY(entries == expected);
            QVERIFY(!list(folder.filePath("gone").toStdString()));
        }
    }

    /// Assets are stamped through Qt; a difference would have them read again at every load.
    void stampsFilesAsQtDoes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("A.h");
        writeBytes(path, "12345");
        QVERIFY(stampOf(path.toStdString()) == FileStamp(5, QFileInfo(path).lastModified().toMSecsSinceEpoch()));
        QVERIFY(stampOf(folder.filePath("gone").toStdString()) == FileStamp());
    }

    void readsOnlyOrdinaryFilesWithinTheLimit()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("A.h").toStdString();
        WholeFileReader reader;
        std::string storage = "left from a longer file";
        QVERIFY(!reader.tryToRead(path, 5, storage));
        writeBytes(folder.filePath("A.h"), "12345");
        QVERIFY(!reader.tryToRead(path, 4, storage));
        QVERIFY(!reader.tryToRead(folder.path().toStdString(), SIZE_MAX, storage));
#ifdef Q_OS_LINUX
        const WholeFile whole = reader.tryToRead(path, 5, storage).value_or(WholeFile());
        QVERIFY(whole.bytes == "12345");
        QVERIFY(whole.stamp == stampOf(path));
#endif
    }
};

PROPSCOPE_SUITE(FileSystemTest)

} // namespace propscope::test

#include "FileSystemTest.moc"
