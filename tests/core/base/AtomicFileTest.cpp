#include "core/base/AtomicFile.h"
#include "tests/support/FullDisk.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace propscope::test {

class AtomicFileTest : public QObject {
    Q_OBJECT

private slots:
    void anInterruptedWriteLeavesTheOldFileWhole()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("baseline.json"), "old");
        QVERIFY(!writeAtomically(folder.filePath("baseline.json"), [](QIODevice& file) -> WriteResult {
            file.write("half of the new");
            return std::unexpected(Message::verbatim("stopped"));
        }));
        QCOMPARE(readBytes(folder.filePath("baseline.json")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"baseline.json"});
    }

    void aFullDiskLeavesTheOldFileWholeAndIsNamed()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("scene.json"), "old");
        // Nothing fits or only a part does; the text is smaller or larger than Qt's buffer.
        for (const auto& [room, size] : {std::pair(0, 100), {50, 100}, {0, 100'000}, {50'000, 100'000}}) {
            const std::string text(size, 'x');
            WriteResult result;
            if (!withFullDisk(room, [&] { result = writeAtomically(folder.filePath("scene.json"), text); }))
                QSKIP("This system cannot limit the size of files.");
            QVERIFY(!result);
            QVERIFY2(result.error().english().contains("File too large"), result.error().english().c_str());
            QCOMPARE(readBytes(folder.filePath("scene.json")), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"scene.json"});
        }
    }

    void namesWhatCannotBeWritten()
    {
        const QTemporaryDir folder;
        QVERIFY(writeAtomically(folder.filePath("gone/report.html"), "x").error().english().contains("report.html"));
        QVERIFY(!writeAtomically(folder.path(), "x"));
    }

    void writesIntoAPipeWithoutReplacingIt()
    {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe");
        if (QProcess::execute("mkfifo", {pipe}) != 0)
            QSKIP("This system has no named pipes.");
        QProcess reader;
        reader.start("cat", {pipe});
        QVERIFY(reader.waitForStarted());
        QVERIFY(writeAtomically(pipe, "report"));
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll(), "report");
        QVERIFY(!QFileInfo(pipe).isFile());
    }
};

PROPSCOPE_SUITE(AtomicFileTest)

} // namespace propscope::test

#include "AtomicFileTest.moc"
