#include "app/cli/Command.h"
#include "core/checks/Checks.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace propscope::test {

class CheckCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        write("Lamp.h", kHeader);
    }

    void textQuotesTheSourceLine()
    {
        const Result result = check();
        QCOMPARE(result.status, cli::ExitStatus::Found);
        QVERIFY(result.out.startsWith("Lamp.h:4: error: Glow is const"));
        QVERIFY(result.out.contains("[const-property]\n     4 | const float Glow; // \\u001b[2J\n"));
        QCOMPARE(result.out.count("[property-in-plain-type]"), 2);
        QVERIFY(!result.out.contains('\x1b'));
        QVERIFY(result.err.contains("Errors: 1. Warnings: 2. Notes: 0."));
        QVERIFY(check({}, true).out.contains("const float \x1b[4;1;31mGlow\x1b[0m; // \\u001b[2J"));
    }

    void textFoldsRepeatsButNoErrors()
    {
        QByteArray members;
        for (char name = 'A'; name < 'I'; ++name)
            members += QByteArray("AActor* P#; UPROPERTY() const float C#;\n").replace('#', name);
        write("Lamp.h", "UCLASS() class ALamp : public AActor { GENERATED_BODY()\n" + members + "};");
        const Result result = check();
        QCOMPARE(result.out.count("[const-property]"), 8);
        QCOMPARE(result.out.count(": warning: "), 5);
        QVERIFY(result.out.endsWith(
            "warning: 3 more of this kind, 8 in all; --all lists them. [object-without-uproperty]\n"));
        QCOMPARE(check({"--all"}).out.count(": warning: "), 8);
    }

    void jsonIsTheSameOnAnyNumberOfThreads()
    {
        const QByteArray bytes = check({"--format", "json", "--jobs", "1"}).out;
        QCOMPARE(check({"--format", "json", "--jobs", "4"}).out, bytes);
        const QJsonValue first = QJsonDocument::fromJson(bytes)["diagnostics"][0];
        QCOMPARE(first["subject"].toString(), "ALamp::Glow");
        QCOMPARE(first["line"].toInt(), 4);
    }

    void sarifEncodesPathsAndNamesItsRules()
    {
        QVERIFY(QFile::rename(path("Lamp.h"), path("A 灯.h")));
        const QJsonValue run = QJsonDocument::fromJson(check({"--format", "sarif"}).out)["runs"][0];
        const QJsonValue results = run["results"];
        QCOMPARE(results.toArray().size(), 3);
        QCOMPARE(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].toString(),
                 "A%20%E7%81%AF.h");
        QCOMPARE(run["tool"]["driver"]["rules"][results[1]["ruleIndex"].toInt()]["id"], results[1]["ruleId"]);
        QVERIFY(results[1]["partialFingerprints"] != results[2]["partialFingerprints"]);
    }

    void baselineSurvivesMovedLinesAndCountsEqualFindings()
    {
        const QStringList baseline{"--baseline", path("baseline.json")};
        QCOMPARE(check(baseline + QStringList{"--update-baseline"}).status, cli::ExitStatus::Done);
        QCOMPARE(readBytes(path("baseline.json")),
                 readBytes(dataPath("checks/baseline-version-1.json")).replace("\r\n", "\n"));
        write("Lamp.h", QByteArray("\n\n\n") + kHeader);
        QCOMPARE(check(baseline).status, cli::ExitStatus::Done);
        write("Lamp.h", QByteArray(kHeader) + "struct FMore { UPROPERTY() int32 C; };");
        const Result result = check(baseline);
        QCOMPARE(result.status, cli::ExitStatus::Found);
        QCOMPARE(result.out.count("warning"), 1);
        QVERIFY(result.out.contains("FMore"));
    }

    void versionOneBaselineIsRead()
    {
        const Result result = check({"--baseline", dataPath("checks/baseline-version-1.json")});
        QCOMPARE(result.status, cli::ExitStatus::Done);
        QCOMPARE(result.out, "");
    }

    void badBaselineIsRefusedAndKept_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("cause");
        const QByteArray head = "{\"format\": \"propscope-baseline\",\n\"version\": 1,\n\"findings\": ";
        QTest::newRow("cut") << head + "[{\"id\": 1 2" << QByteArray(":3: not valid JSON");
        QTest::newRow("another file") << QByteArray("{\"FileVersion\": 3}") << QByteArray(": this is no baseline");
        QTest::newRow("newer") << QByteArray(head).replace("1", "2") + "[]}" << QByteArray(":2: \"version\" must be");
        QTest::newRow("no list") << head + "3}" << QByteArray(":3: \"findings\" must be a list");
        QTest::newRow("no file") << head + "[{\"id\": \"several-names\"}]}" << QByteArray(":3: finding 1 needs");
        QTest::newRow("unknown id") << head + "[\n{\"id\": \"several-name\", \"file\": \"A.h\"}]}"
                                    << QByteArray(
                                           ":4: There is no check \"several-name\". Did you mean several-names?");
    }

    void badBaselineIsRefusedAndKept()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, cause);
        write("baseline.json", text);
        for (const QString option : {"--format=text", "--update-baseline"}) {
            const Result result = check({"--baseline", path("baseline.json"), option});
            QCOMPARE(result.status, cli::ExitStatus::Failed);
            QVERIFY2(result.err.contains("baseline.json" + cause), result.err.constData());
        }
        QCOMPARE(readBytes(path("baseline.json")), text);
    }

    void wrongCallsNameTheCause()
    {
        QVERIFY(check({"--update-baseline"}).err.contains("--baseline FILE"));
        QVERIFY(check({"--baseline", path("none.json")}).err.contains("none.json: The file cannot be read"));
        QCOMPARE(check({"--baseline", path("no/folder.json"), "--update-baseline"}).status, cli::ExitStatus::Failed);
    }

    void configSetsSeveritiesAndNotesDoNotFail()
    {
        write(".propscope.json",
              R"({"severities": {"const-property": "off", "property-in-plain-type": "note", "lfs-pointer": "off"}})");
        const Result result = check();
        QCOMPARE(result.status, cli::ExitStatus::Done);
        QVERIFY(result.err.contains("Errors: 0. Warnings: 0. Notes: 2."));
    }

    void unknownIdInTheConfigFails()
    {
        write(".propscope.json", "{\"severities\": {\n\"const-propery\": \"off\"}}");
        const Result result = check();
        QCOMPARE(result.status, cli::ExitStatus::Failed);
        QVERIFY(result.err.contains(
            ".propscope.json:2: There is no check \"const-propery\". Did you mean const-property?"));
    }

    void sampleInContentIsNotBuilt()
    {
        write("Lamps.uplugin", "{}");
        QVERIFY(QDir(path(".")).mkdir("Content"));
        QVERIFY(QFile::rename(path("Lamp.h"), path("Content/Lamp.h")));
        QVERIFY(check().err.contains("Errors: 0."));
    }

    void onlyBuiltHeadersHaveErrors_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QByteArray>("totals");
        QTest::newRow("listed module") << "Source/Lamps/Lamp.h" << QByteArray("Errors: 2.");
        for (const char* header : {"Docs/Lamp.h", "Backup/Source/Lamps/Lamp.h", "Source/Unused/Lamp.h"})
            QTest::newRow(header) << header << QByteArray("Errors: 0. Warnings: 6.");
    }

    void onlyBuiltHeadersHaveErrors()
    {
        QFETCH(const QString, header);
        QFETCH(const QByteArray, totals);
        makeProject();
        write(header, kHeader + QByteArray("USTRUCT() struct FTwo { GENERATED_BODY() UPROPERTY() bool A, B; };"));
        QVERIFY(check().err.contains(totals));
        QVERIFY(checkAt(header, {}).err.contains(totals));
    }

    void baselineFitsAnyLevelAndCheckout()
    {
        makeProject("Game/");
        write("Game/Source/Lamps/Lamp.h", kHeader);
        makeProject("Other/");
        write("Other/Source/Lamps/Lamp.h", kHeader);
        for (const QString written : {"Game", "Game/Source", "Game/Source/Lamps/Lamp.h"}) {
            QFile::remove(path("baseline.json"));
            QCOMPARE(checkAt(written, {"--baseline", path("baseline.json"), "--update-baseline"}).status,
                     cli::ExitStatus::Done);
            for (const QString read : {"Game", "Game/Source/Lamps/Lamp.h", "Other", "Other/Source"})
                QCOMPARE(checkAt(read, {"--baseline", path("baseline.json")}).status, cli::ExitStatus::Done);
        }
    }

    void updatingAPartKeepsTheRest()
    {
        makeProject("Game/");
        write("Game/Source/Lamps/Lamp.h", kHeader);
        write("Game/Source/Lamps/Wick.h", QByteArray(kHeader).replace("ALamp", "AWick"));
        const QStringList baseline{"--baseline", path("baseline.json")};
        const QStringList update = baseline + QStringList{"--update-baseline"};
        QVERIFY(check(update).err.contains(": 6."));
        const QByteArray whole = readBytes(path("baseline.json"));
        QVERIFY(checkAt("Game/Source/Lamps/Lamp.h", update).err.contains(": 6."));
        QCOMPARE(readBytes(path("baseline.json")), whole);
        QVERIFY(!checkAt("Game/Source/Lamps/Lamp.h", baseline).err.contains("no longer found"));
        QVERIFY(QFile::remove(path("Game/Source/Lamps/Wick.h")));
        QVERIFY(checkAt("Game", update).err.contains(": 3."));
    }

    void listHasALineACheck() { QCOMPARE(check({"--list"}).out.count('\n'), std::ssize(allChecks())); }

private:
    static constexpr const char* kHeader = "UCLASS() class ALamp : public AActor {\nGENERATED_BODY()\nUPROPERTY()\n"
                                           "\tconst float Glow; // \x1b[2J\n};\n"
                                           "struct FPlain {\nUPROPERTY() int32 A;\nUPROPERTY() int32 B;\n};\n";

    struct Result {
        cli::ExitStatus status;
        QByteArray out;
        QByteArray err;
    };

    Result check(const QStringList& options = {}, bool colour = false) const { return checkAt(".", options, colour); }

    Result checkAt(const QString& name, const QStringList& options, bool colour = false) const
    {
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const auto status =
            cli::runCommandLine(QStringList{"propscope-cli", "check", path(name)} + options, {out, err, colour});
        return {status, out.data(), err.data()};
    }

    QString path(const QString& name) const { return m_folder->filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeBytes(path(name), bytes);
    }

    /// Takes the place of the bare header.
    void makeProject(const QString& folder = {}) const
    {
        QFile::remove(path("Lamp.h"));
        write(folder + "Lamps.uproject",
              R"({"EngineAssociation": "5.6", "Modules": [{"Name": "Lamps", "Type": "Runtime"}]})");
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

PROPSCOPE_SUITE(CheckCommandTest)

} // namespace propscope::test

#include "CheckCommandTest.moc"
