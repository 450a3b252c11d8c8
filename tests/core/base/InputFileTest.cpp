#include "core/base/InputFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>

#include <filesystem>
#endif

namespace propscope::test {

class InputFileTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeBytes(path("A.h"), "old");
        writeBytes(path("A.tmp"), "new");
    }

    void readsFromAnyPlace()
    {
        InputFile reading(path("A.h"));
        QCOMPARE(reading.size(), 3);
        QCOMPARE(reading.modified(), QFileInfo(path("A.h")).lastModified().toMSecsSinceEpoch());
        QCOMPARE(reading.peek(2), "ol");
        QCOMPARE(reading.read(100), "old");
        QVERIFY(reading.seek(1));
        QCOMPARE(reading.readAll(), "ld");
        QVERIFY(reading.atEnd() && !reading.hasFailed());
    }

    void saysWhyItCannotOpen()
    {
        for (const QString& unreadable : {path("Gone.h"), m_folder->path()}) {
            const InputFile reading(unreadable);
            QVERIFY(!reading.isOpen() && reading.hasFailed());
            QVERIFY(reading.errorString() != QFile().errorString());
        }
    }

    void readsAPipeToItsEnd()
    {
#ifdef Q_OS_WIN
        QSKIP("An unnamed pipe has no path here.");
#else
        int ends[2] = {};
        QVERIFY(pipe(ends) == 0 && write(ends[1], "scene", 5) == 5);
        InputFile reading("/dev/fd/" + std::to_string(ends[0]));
        close(ends[1]);
        QCOMPARE(reading.read(100), "scene");
        close(ends[0]);
#endif
    }

    void allowsASaveInPlace()
    {
        InputFile reading(path("A.h"));
        writeBytes(path("A.h"), "new");
        QCOMPARE(reading.readAll(), "new");
    }

    void allowsASaveThatMovesTheOldFileAside()
    {
        InputFile reading(path("A.h"));
        QVERIFY(QDir().rename(path("A.h"), path("A.old")) && QDir().rename(path("A.tmp"), path("A.h")));
        QVERIFY(QFile::remove(path("A.old")));
        QCOMPARE(reading.readAll(), "old");
        QCOMPARE(readBytes(path("A.h")), "new");
    }

    void allowsASaveThatReplacesTheFile()
    {
        InputFile reading(path("A.h"));
#ifdef Q_OS_WIN
        QVERIFY(ReplaceFileW(extendedLengthPath(path("A.h")).c_str(), extendedLengthPath(path("A.tmp")).c_str(),
                             extendedLengthPath(path("A.old")).c_str(), 0, nullptr, nullptr));
#else
        std::filesystem::rename(path("A.tmp").toStdString(), path("A.h").toStdString());
#endif
        QCOMPARE(reading.readAll(), "old");
        QCOMPARE(readBytes(path("A.h")), "new");
    }
};

PROPSCOPE_SUITE(InputFileTest)

} // namespace propscope::test

#include "InputFileTest.moc"
