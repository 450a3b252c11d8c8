#include "core/base/InputFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <filesystem>
#endif

namespace propscope::test {

/// Other programs save while a file is open for reading.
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
