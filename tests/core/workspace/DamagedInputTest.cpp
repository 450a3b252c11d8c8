#include "core/base/QtText.h"
#include "core/workspace/Loader.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace propscope::test {

class DamagedInputTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    const QByteArray m_header = "USTRUCT() struct FLamp { GENERATED_BODY() UPROPERTY() float Glow; };\n";

    /// "file:line id", one a line.
    QString problemsFound() const
    {
        const ProjectPtr project = loadedProject(m_folder->path());
        QStringList lines;
        for (const Problem& problem : project->problems()) {
            const bool leaksPath = toQString(problem.message.english()).contains(m_folder->path());
            lines << toQString(concat(problem.location.toString(), " ", problem.id, leaksPath ? " leaks" : ""));
        }
        return lines.join('\n');
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeBytes(m_folder->filePath("Lamp.h"), m_header);
    }

    void namesTheDamage_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& bytes, const char* expected) {
            QTest::newRow(name) << name << bytes << (*expected == '\0' ? QString() : name + QString(expected));
        };
        const QByteArray zeros(4096, '\0');
        const QByteArray conflict = "<<<<<<< HEAD\r\n=======\r\n>>>>>>> theirs\r\n";
        const QByteArray blueprint = readBytes(dataPath("text-exports/BP_Crane.T3D"));
        row("Zeros.h", zeros, ":1 zeroed-file");
        row("Tail.CPP", "int a;\nint b;\n" + zeros, ":3 zeroed-file");
        row("Zeros.t3d", zeros, ":1 zeroed-file");
        row("Zeros.uproject", zeros, ":1 zeroed-file");
        row("Wide.h", QStringEncoder(QStringConverter::Utf16LE)(QString(m_header)), " undecodable-text");
        row("Legacy.h", "\n// \xa9 2020\n// \xa9 2021\n", ":2 undecodable-text");
        row("Empty.T3D", "", " unknown-format");
        row("Prose.T3D", "Dear reader", " unknown-format");
        row("First.T3D", conflict + blueprint, ":1 merge-conflict");
        row("Inside.COPY", "Begin Object Name=A\n" + conflict + "End Object\n", ":2 merge-conflict");
        row("Conflict.cpp", "\n" + conflict, ":2 merge-conflict");
        row("Conflict.uproject", "{\n" + conflict + "}", ":2 merge-conflict");
        row("Empty.uplugin", "", " invalid-json");
        row("Cut.uproject", "{\n\"Modules\" []", ":2 invalid-json");
        row("Notes.txt", "\xa9\n" + conflict + zeros, "");
        row("Blank.h", "", "");
    }

    void namesTheDamage()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        writeBytes(m_folder->filePath(name), bytes);
        const QString found = problemsFound();
        QVERIFY2(expected.isEmpty() ? found.isEmpty() : found.split('\n').count(expected) == 1, qPrintable(found));
    }

    void tellsOfOversizedDumpsButNotOfLogs()
    {
        for (const QString name : {"A.T3D", "B.copy", "C.log"}) {
            writeBytes(m_folder->filePath(name), name == "B.copy" ? "Begin Object Name=A\n" : "Log: started\n");
            QVERIFY(QFile::resize(m_folder->filePath(name), qint64{33} << 20));
        }
        QCOMPARE(problemsFound(), "A.T3D file-too-large\nB.copy file-too-large");
    }

    void readsLegacyTextOnceItsEncodingIsSet()
    {
        writeBytes(m_folder->filePath("Lamp.h"), QByteArray(m_header).replace("Glow", "Gl\xfc"
                                                                                      "ck"));
        const ProjectPtr before = loadedProject(m_folder->path());
        writeBytes(m_folder->filePath(".propscope.json"), R"({"encoding": "ISO-8859-1"})");
        const ProjectPtr after = loadProject({{m_folder->path()}}, {}, before).value();
        QVERIFY(after->problems().empty());
        QVERIFY(after->findType("FLamp")->findProperty("Glück"));
    }
};

PROPSCOPE_SUITE(DamagedInputTest)

} // namespace propscope::test

#include "DamagedInputTest.moc"
