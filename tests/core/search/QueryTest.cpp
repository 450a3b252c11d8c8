#include "core/search/Query.h"
#include "core/base/QtText.h"
#include "core/output/stream/Rows.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace propscope::test {

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_project = loadedProject(dataPath("search/Lamp.h")); }

    /// The HTML report's search is held to the same cases.
    void finds_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonArray cases = QJsonDocument::fromJson(readBytes(dataPath("search/queries.json"))).array();
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue entry : cases)
            QTest::newRow(entry["query"].toString().toUtf8()) << entry.toObject();
    }

    void finds()
    {
        QFETCH(const QJsonObject, expected);
        const auto parsed = Query::parse(expected["query"].toString().toStdString());
        QCOMPARE(parsed.has_value(), !expected.contains("error"));
        if (!parsed) {
            QVERIFY(parsed.error().translated().contains(expected["error"].toString()));
            return;
        }
        const ReportOptions options{.filter = *parsed};
        QStringList properties;
        const report::Contents contents = report::judgeRows(*m_project, options);
        for (const JudgedRow& row : contents.rows)
            properties += toQString(row.name());
        QCOMPARE(properties.join(' '), expected["properties"].toString());

        QStringList named;
        for (const Type& type : m_project->projectTypes()) {
            if (parsed->matchesType(type))
                named += toQString(type.name());
            for (const FunctionDecl& function : type.decl->functions) {
                if (parsed->matchesFunction(type, function))
                    named += toQString(concat(type.name(), "::", function.name));
            }
        }
        QCOMPARE(named.join(' '), expected["named"].toString());
    }

    void tellsWhichMembersMatched()
    {
        const Subject middle = subjectOf(*m_project, "UHolder::Middle");
        const std::vector<Subject> members = Query::parse("middle.wicks.sp")->matchedMembers(middle);
        QCOMPARE(members.size(), 1U);
        QCOMPARE(members.front().name(), "UHolder::Middle.Wicks.Speed");
        QVERIFY(Query::parse("middle")->matchedMembers(middle).empty());
    }

    void aReportListsTypesAndFunctionsThatHaveNoRows()
    {
        const auto filtered = [this](Text query, ReportFormat format) {
            return reportOf(*m_project, {.format = format, .filter = *Query::parse(query)});
        };
        QVERIFY(filtered("beacon", ReportFormat::Plain).contains("class ABeacon : AActor  Lamp.h:"));
        QVERIFY(filtered("extinguish", ReportFormat::Markdown).contains("Extinguish"));
        const QJsonArray types = QJsonDocument::fromJson(filtered("beacon", ReportFormat::Json))["types"].toArray();
        QCOMPARE(types.size(), 1);
        QCOMPARE(types.first()["name"], "ABeacon");
    }

    void aPathThroughBranchingStructsEnds()
    {
        std::string header = "USTRUCT() struct F0 { GENERATED_BODY() UPROPERTY() int32 A1; };\n";
        std::string query = "a";
        for (int level = 1; level <= 60; ++level) {
            header += concat("USTRUCT() struct F", std::to_string(level), " { GENERATED_BODY()");
            for (const Text member : {"A1", "A2"})
                header += concat(" UPROPERTY() F", std::to_string(level - 1), " ", member, ";");
            header += " };\n";
            query += ".a";
        }
        const ProjectPtr project = projectOf(header);
        const Subject top = subjectOf(*project, "F60::A1");
        QVERIFY(!Query::parse(query + ".b")->matches({*top.object, top.leaf(), {}}));
        QCOMPARE(Query::parse(query)->matchedMembers(top).size(), 50U);
    }

    void inheritedPropertyLiesInBothTypes()
    {
        const Subject subject = subjectOf(*m_project, "ATorch::Glow");
        for (const char* query : {"in:ATorch", "in:ALamp", "torch lamp", "-in:AActor"})
            QVERIFY2(Query::parse(query)->matches({*subject.object, subject.leaf(), {}}), query);
    }

    void namesTheTermItCannotRead_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("advice");
        QTest::newRow("state") << "glow is:animatible" << "Did you mean is:animatable?";
        QTest::newRow("far state") << "is:zzzzzzzzz" << "animatable, sequencer";
        QTest::newRow("flag") << "-flag:Intrep" << "Did you mean flag:Interp?";
        QTest::newRow("long") << QString(2000, 'a') << "at most 1000 bytes";
    }

    void namesTheTermItCannotRead()
    {
        QFETCH(const QString, query);
        QFETCH(const QString, advice);
        const auto parsed = Query::parse(query.toStdString());
        QVERIFY(!parsed);
        QVERIFY2(parsed.error().translated().contains(advice), parsed.error().english().c_str());
    }

    void blankTextIsEmpty() { QVERIFY(Query::parse(" \t- \"\"")->empty()); }

    void everyCompletionParses()
    {
        const std::vector<std::string> completions = queryCompletions();
        QVERIFY(std::ranges::count(completions, "is:saveGameSlot") == 1);
        for (const std::string& completion : completions)
            QVERIFY2(Query::parse(completion), completion.c_str());
    }

private:
    ProjectPtr m_project;
};

PROPSCOPE_SUITE(QueryTest)

} // namespace propscope::test

#include "QueryTest.moc"
