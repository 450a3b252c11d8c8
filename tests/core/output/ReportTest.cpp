#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <QRegularExpression>

namespace propscope::test {

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_project = projectOf("USTRUCT() struct FFlicker { GENERATED_BODY() UPROPERTY(Transient) float Rate; };\n"
                              "UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n"
                              "/** =1+1 <b>明るさ</b> */\n"
                              "UPROPERTY(EditAnywhere, Category=\"@A,B\") float Glow;\n"
                              "UPROPERTY() FFlicker Flicker;\n"
                              "TArray<int32> Cache; };\n");
    }

    void jsonHasTheDocumentedShape()
    {
        const QJsonObject report = QJsonDocument::fromJson(reportOf(*m_project)).object();
        QCOMPARE(report["format"], "propscope-report");
        QCOMPARE(report["version"], 1);
        QCOMPARE(report["engineVersion"], "5.6");
        QCOMPARE(report["diagnostics"], QJsonArray());
        QCOMPARE(report["types"].toArray().size(), 2);
        const QJsonValue lamp = report["types"][1];
        QCOMPARE(lamp["kind"], "class");
        QCOMPARE(lamp["parent"], "AActor");
        QCOMPARE(lamp["file"], "Test.h");
        QCOMPARE(lamp["properties"].toArray().size(), 2);
        QCOMPARE(lamp["plainMembers"][0]["survival"]["pie"], "no");
        const QJsonValue glow = lamp["properties"][0];
        QCOMPARE(glow["line"], 4);
        QCOMPARE(glow["flags"], "0x0010000000000001");
        QCOMPARE(glow["sequencer"], "no");
        QCOMPARE(glow["survival"].toObject().size(), 13);
        QCOMPARE(glow["survival"]["save"], "yes");
    }

    void filteredJsonSaysSo()
    {
        const QByteArray text = reportOf(*m_project, {.format = ReportFormat::Json, .filter = *Query::parse("glow")});
        const QJsonObject report = QJsonDocument::fromJson(text).object();
        QCOMPARE(report["partial"], true);
        QCOMPARE(report["filter"], "glow");
        QCOMPARE(report["types"].toArray().size(), 1);
        QCOMPARE(report["types"][0]["properties"].toArray().size(), 1);
    }

    void jsonOfViewKeepsInheritedRowsAndMembersApart()
    {
        const QJsonObject report = QJsonDocument::fromJson(reportOf(*m_project, view(ReportFormat::Json))).object();
        QCOMPARE(report["types"][0]["properties"][0]["name"], "Rate");
        QCOMPARE(report["types"][1]["properties"][0]["name"], "Glow");
        QCOMPARE(report["otherRows"][0]["subject"], "ALamp::Tags");
        QCOMPARE(report["otherRows"][0]["declaredIn"], "AActor");
        QCOMPARE(report["otherRows"][1]["subject"], "ALamp::Flicker.Rate");
    }

    void viewKeepsItsOrder()
    {
        const QByteArray text = reportOf(*m_project, view(ReportFormat::Plain));
        qsizetype place = 0;
        for (const char* name : {"ALamp::Tags ", "ALamp::Glow ", "FFlicker::Rate ", "ALamp::Flicker.Rate "}) {
            place = text.indexOf(name, place);
            QVERIFY2(place > 0, name);
        }
    }

    void textHasAllVerdictsAndMarksPlainMembers()
    {
        const QByteArray text = reportOf(*m_project, {});
        QVERIFY(text.contains("class ALamp : AActor  Test.h:2\n"));
        const QRegularExpression row(QString("\n  Glow(?: +(?:yes|no)){%1} +float\n").arg(allQuestions().size()));
        QVERIFY(QString(text).contains(row));
        QVERIFY(text.contains("TArray<int32>  (no UPROPERTY)\n"));
    }

    void csvOpensInExcel()
    {
        const QByteArray text = reportOf(*m_project, {.format = ReportFormat::Csv});
        QVERIFY(text.startsWith("\xef\xbb\xbfowner,property,type,reflected,sequencer,events,save,"));
        QCOMPARE(text.count("\r\n"), 5);
        QCOMPARE(text.count('\n'), 5);
        QVERIFY(text.contains("\nALamp,Glow,float,yes,no,no,yes,yes,no,no,yes,yes,yes,yes,yes,yes,yes,"));
        QVERIFY(text.contains(",\"'@A,B\","));
        QVERIFY(text.contains(",'=1+1 <b>明るさ</b>,"));
    }

    void markdownListsFindingsAsText()
    {
        const Problem finding{"a-check", Severity::Warning, {}, Message::verbatim("a | <b>")};
        const QByteArray text = reportOf(*m_project, {.format = ReportFormat::Markdown, .findings = {finding}});
        QVERIFY(text.contains("| warning |  | a \\| &lt;b&gt; | a-check |\n"));
        QVERIFY(text.contains("| Glow | float | ✗ |"));
        QVERIFY(text.contains("| Cache | TArray&lt;int32&gt; |"));
        QVERIFY(text.contains("*no UPROPERTY*"));
    }

    void everyFormatTellsOfMirrors()
    {
        const ProjectPtr project =
            projectOf("USTRUCT(noexport) struct FBeat { UPROPERTY() FFrameRate Rate; UPROPERTY() int32 Bar; };");
        const auto mirrored = [&project](ReportFormat format) {
            return reportOf(*project, {.format = format, .filter = *Query::parse("is:mirrored")});
        };
        QVERIFY(mirrored(ReportFormat::Json).contains("\"mirrors\":[\"FFrameRate\",\"FBeat\"]"));
        QVERIFY(mirrored(ReportFormat::Plain).contains("mirrors: FFrameRate, FBeat"));
        QVERIFY(mirrored(ReportFormat::Markdown).contains("mirrors: FFrameRate, FBeat"));
        QVERIFY(mirrored(ReportFormat::Csv).contains(",mirrored,"));
        QVERIFY(!mirrored(ReportFormat::Csv).contains(",Bar,"));
    }

    void bytesDoNotDependOnThreads()
    {
        const ProjectPtr project = manyTypes(150);
        for (const ReportFormat format :
             {ReportFormat::Plain, ReportFormat::Json, ReportFormat::Csv, ReportFormat::Markdown, ReportFormat::Html})
            QCOMPARE(reportOf(*project, {.format = format, .jobs = 5}),
                     reportOf(*project, {.format = format, .jobs = 1}));
    }

    void progressOnlyAdvancesAndEndsWhole()
    {
        std::vector<double> shares;
        const auto record = [&shares](std::size_t done, std::size_t total) {
            shares.push_back(static_cast<double>(done) / static_cast<double>(total));
            return true;
        };
        const QByteArray text = reportOf(*manyTypes(2500), {.format = ReportFormat::Json, .progress = record});
        QCOMPARE(QJsonDocument::fromJson(text)["types"].toArray().size(), 2500);
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
    }

    void cancellingLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("report.txt");
        writeBytes(path, "old");
        const auto saved = saveReport(*m_project, {.progress = [](std::size_t, std::size_t) { return false; }}, path);
        QVERIFY(!saved);
        QCOMPARE(Text(saved.error().id()), "report-cancelled");
        QCOMPARE(readBytes(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"report.txt"});
    }

    void failedWriteIsAnError()
    {
        QBuffer closed;
        QTest::ignoreMessage(QtWarningMsg, "QIODevice::write (QBuffer): device not open");
        const auto written = writeReport(*m_project, {}, closed);
        QVERIFY(!written);
        QCOMPARE(Text(written.error().id()), "unwritable-report");
    }

private:
    ReportOptions view(ReportFormat format) const
    {
        std::vector<Subject> rows;
        for (const Text name : {"ALamp::Tags", "ALamp::Glow", "FFlicker::Rate", "ALamp::Flicker.Rate"})
            rows.push_back(subjectOf(*m_project, name));
        return {.format = format, .rows = rows};
    }

    static ProjectPtr manyTypes(int count)
    {
        std::string header;
        for (int index = 0; index < count; ++index)
            header += concat("USTRUCT() struct F", std::to_string(index),
                             " { GENERATED_BODY() UPROPERTY() float Value; };\n");
        return projectOf(header);
    }

    ProjectPtr m_project;
};

PROPSCOPE_SUITE(ReportTest)

} // namespace propscope::test

#include "ReportTest.moc"
