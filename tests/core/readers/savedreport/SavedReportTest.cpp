#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/model/facts/Construction.h"
#include "core/model/facts/Replication.h"
#include "core/readers/code/Scanners.h"
#include "core/readers/savedreport/SavedReportReader.h"
#include "core/readers/savedreport/Vocabulary.h"
#include "core/rules/Rules.h"
#include "core/workspace/Loader.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace propscope::test {

class SavedReportTest : public QObject {
    Q_OBJECT

private slots:
    void version1SampleOpensWhole()
    {
        const ProjectPtr project = loadedProject(dataPath("saved-report/version-1.json"));
        QCOMPARE(project->version(), (EngineVersion{5, 4}));
        // What is written again holds every field that was read.
        const QJsonDocument sampled = QJsonDocument::fromJson(sample());
        const QJsonDocument again = QJsonDocument::fromJson(reportOf(*project));
        for (const char* list : {"project", "types", "files", "engineTypes", "engineFiles", "diagnostics"}) {
            QVERIFY2(!sampled[list].isUndefined(), list);
            QCOMPARE(firstLoss(sampled[list], again[list], list), "");
        }
        const auto report = readSavedReport(viewOf(sample()));
        QCOMPARE(report->severities.size(), 2U);
        QCOMPARE(report->severities[0].severity, Severity::Error);
        QVERIFY(!report->severities[1].severity);
    }

    void reopensToTheSameBytes_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("example") << sourcePath("resources/example");
        QTest::newRow("rules") << dataPath("rules");
        QTest::newRow("odd headers") << dataPath("odd-headers");
    }

    void reopensToTheSameBytes()
    {
        QFETCH(const QString, folder);
        const QByteArray report = reportOf(*loadedProject(folder));
        QCOMPARE(reportOf(*reopened(report)), report);
    }

    void reopensWithTheSameStepsAndFindings()
    {
        const ProjectPtr project = loadedProject(sourcePath("resources/example"));
        QCOMPARE(reasoningOf(*reopened(reportOf(*project))), reasoningOf(*project));
    }

    void carriesTheInstalledEngineTypesThatItNeeds()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("UE/Engine/Source/Runtime/Mist");
        writeBytes(folder.filePath("UE/Engine/Source/Runtime/Mist/Mist.h"),
                   "USTRUCT() struct FDrop { GENERATED_BODY() UPROPERTY() float Size; };\n"
                   "USTRUCT() struct FUnused { GENERATED_BODY() };\n"
                   "UCLASS() class AMist : public AActor { GENERATED_BODY() UPROPERTY() TArray<FDrop> Drops;\n"
                   "UFUNCTION() void SetDepth(float Depth); };\n");
        writeBytes(folder.filePath("Fog.h"), "UCLASS() class AFog : public AMist { GENERATED_BODY()\n"
                                             "UPROPERTY(EditAnywhere) float Depth; };\n");
        const auto project = loadProject({.paths = {folder.filePath("Fog.h")}, .engineFolder = folder.filePath("UE")});
        QVERIFY(project);
        const QByteArray report = reportOf(**project);
        const QJsonDocument json = QJsonDocument::fromJson(report);
        QCOMPARE(json["types"].toArray().size(), 1);
        QCOMPARE(json["types"][0]["properties"][0]["sequencer"], "yes");
        QCOMPARE(json["engineTypes"].toArray().size(), 2);
        QCOMPARE(reportOf(*reopened(report)), report);
    }

    void opensAfterAnotherToolSavedIt()
    {
        const QByteArray report = reportOf(*loadedProject(dataPath("odd-headers")));
        const QByteArray sortedAndIndented = QJsonDocument::fromJson(report).toJson().replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(reportOf(*reopened("\xef\xbb\xbf" + sortedAndIndented)), report);
        QCOMPARE(reportOf(*reopened(utf16(QString::fromUtf8(sortedAndIndented)))), report);
    }

    void knowsWhichKindsOfFactAReportLacks()
    {
        const ProjectPtr released = loadedProject(dataPath("saved-report/version-1.json"));
        for (const FactKind* kind : code::factKinds())
            QCOMPARE(released->knows(*kind), std::ranges::count(code::firstReleaseFactKinds(), kind) == 1);
        const ProjectPtr lacking =
            reopened(reportOf(*projectOf("UCLASS() class UA : public UObject { GENERATED_BODY() };"))
                         .replace("\"structTrait\",", ""));
        for (const ProjectPtr& project : {lacking, reopened(reportOf(*lacking))}) {
            QVERIFY(!project->knows<fact::StructTrait>());
            QVERIFY(project->knows<fact::Registration>());
        }
    }

    void filteredReportWarns()
    {
        const ProjectPtr project = loadedProject(dataPath("rules"));
        const ProjectPtr part =
            reopened(reportOf(*project, {.format = ReportFormat::Json, .filter = *Query::parse("type:float")}));
        QCOMPARE(std::ranges::count(part->problems(), "partial-report", &Problem::id), 1);
    }

    void namesTheDamage_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* before, const char* after, const char* cause) {
            QTest::newRow(cause) << sample().replace(before, after) << cause;
        };
        row("\"version\": 1", "\"version\": 2", "format version 2");
        row("\"version\": 1", "\"version\": \"1\"", "version is not a whole number");
        row("propscope-report", "other", "not a report");
        row("\"5.4\"", "\"9\"", "engineVersion is no version");
        row("\"files\"", "\"other\"", "files is missing");
        row("\"line\": 14", "\"line\": -14", "types[1].properties[0].line is not a whole number");
        row("\"kind\": \"enum\"", "\"kind\": \"union\"", "types[2].kind holds a word");
        row("\"name\": \"Glow\"", "\"name\": []", "types[1].properties[0].name is not text");
        row("[\"EditAnywhere\"]", "[]", "specifiers[0] is not a key");
        row("0x0000000000010005", "0x1z", "givenFlags is not 0x");
        row("\"path\": \"Source/Lamp.h\"", "\"path\": \"B.h\"", "types[1].file names a file");
        QTest::newRow("deep") << QByteArray(100000, '[') + QByteArray(100000, ']') << "not valid JSON";
    }

    void namesTheDamage()
    {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, cause);
        const auto report = readSavedReport(viewOf(json));
        QVERIFY(!report);
        QVERIFY2(report.error().translated().contains(cause), report.error().english().c_str());
    }

    void everyPrefixIsRefused()
    {
        const QByteArray json = sample().trimmed();
        for (qsizetype length = 0; length < json.size(); length += 7)
            QVERIFY(!readSavedReport(viewOf(json.left(length))));
    }

    void wordsAreThoseOfTheModel()
    {
        for (const Text word : saved::Words<Format>::all)
            QCOMPARE(formatId(*saved::fromWord<Format>(word)), word);
        for (const Text word : saved::Words<TypeKind>::all)
            QCOMPARE(typeKindId(*saved::fromWord<TypeKind>(word)), word);
    }

private:
    static QByteArray sample() { return readBytes(dataPath("saved-report/version-1.json")); }

    /// The place of the first value of `wanted` that `got` lacks.
    static QString firstLoss(const QJsonValue& wanted, const QJsonValue& got, const QString& place)
    {
        QString loss = wanted.isObject() || wanted.isArray() || wanted == got ? "" : place;
        // Verdicts are worked out again, and this one has been corrected since.
        for (const QString& key : wanted.toObject().keys())
            loss = loss.isEmpty() && key != "saveGameSlot" ? firstLoss(wanted[key], got[key], place + '.' + key) : loss;
        for (qsizetype index = 0; index < wanted.toArray().size() && loss.isEmpty(); ++index)
            loss = firstLoss(wanted[index], got[index], place + '.' + QString::number(index));
        return loss;
    }

    static QStringList reasoningOf(const Project& project)
    {
        QStringList lines;
        for (const Type& type : project.projectTypes()) {
            for (const Property& property : type.properties) {
                for (const QuestionInfo& info : allQuestions()) {
                    for (const Step& step : explain(Overlay(project), {&type, {&property}}, info.question).steps)
                        lines += step.message.translated() + toQString(step.location.toString());
                }
            }
        }
        const std::vector<Problem> findings = runChecks(project).value();
        for (const Problem& finding : findings)
            lines += finding.message.translated() + toQString(finding.location.toString());
        return lines;
    }
};

PROPSCOPE_SUITE(SavedReportTest)

} // namespace propscope::test

#include "SavedReportTest.moc"
