#include "core/base/AtomicFile.h"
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
