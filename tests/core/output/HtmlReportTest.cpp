#include "core/base/QtText.h"
#include "core/output/html/PageRows.h"
#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace propscope::test {

/// Reads a page's data as resources/report/data.js and details.js do. tests/browser drives the page itself.
class HtmlPage {
public:
    explicit HtmlPage(const QByteArray& html)
    {
        const QByteArray opening = "type=\"application/json\">";
        const qsizetype start = html.indexOf(opening) + opening.size();
        m_data = QJsonDocument::fromJson(html.mid(start, html.indexOf("</script>", start) - start)).object();
    }

    QJsonValue operator[](const char* name) const { return m_data[name]; }
    qsizetype rowCount() const { return m_data["rows"].toArray().size(); }

    /// The headline, steps, fixes and notes of each answer.
    QList<QStringList> answers(int row, const Subject& subject) const
    {
        const int blockSize = m_data["blockSize"].toInt();
        const QByteArray packed = QByteArray::fromBase64(m_data["rowBlocks"][row / blockSize].toString().toLatin1());
        const QJsonValue block = QJsonDocument::fromJson(qUncompress(QByteArray(4, '\0') + packed)).object();
        const QStringList ownNames{toQString(subject.leaf().name()), toQString(subject.pathName()),
                                   toQString(subject.object->name()), toQString(subject.leaf().owner->name()),
                                   toQString(subject.leaf().typeName)};
        QList<QStringList> answers;
        for (const QJsonValue number :
             block["answerLists"][block["items"][row % blockSize]["answers"].toInt()].toArray()) {
            const QJsonValue answer = block["answers"][number.toInt()];
            QStringList& texts = answers.emplace_back();
            if (answer["headline"].isArray())
                texts += worded(answer["headline"], block, ownNames);
            for (const char* list : {"steps", "fixes", "notes"}) {
                for (const QJsonValue item : answer[list].toArray())
                    texts += worded(item["text"], block, ownNames);
            }
        }
        return answers;
    }

private:
    static QString worded(const QJsonValue& message, const QJsonValue& block, const QStringList& ownNames)
    {
        if (message.isDouble())
            return message.toInt() < 0 ? ownNames[-1 - message.toInt()] : block["texts"][message.toInt()].toString();
        QString text = block["phrases"][message[0].toInt()][1].toString();
        for (int argument = 1; argument < message.toArray().size(); ++argument)
            text.replace('%' + QString::number(argument), worded(message[argument], block, ownNames));
        return text;
    }

    QJsonValue m_data;
};

class HtmlReportTest : public QObject {
    Q_OBJECT

private slots:
    void wordingThePhrasesGivesEveryReasonBack()
    {
        const ProjectPtr project = loadedProject(sourcePath("resources/example"));
        const HtmlPage page(htmlOf(*project));
        const std::vector<JudgedRow> rows = judgeTypes(*project, project->projectTypes(), 0);
        QVERIFY(rows.size() > 20);
        for (int row = 0; row < std::ssize(rows); ++row) {
            QList<QStringList> expected;
            for (const QuestionInfo& info : allQuestions())
                expected += textsOf(explain(Overlay(*project), rows[row].subject(), info.question));
            QCOMPARE(page.answers(row, rows[row].subject()), expected);
        }
    }

    void aLargeReportKeepsTheDecidingSteps()
    {
        std::string header;
        for (std::size_t type = 0; type <= report::kMostRowsInFull / 10; ++type) {
            header += concat("UCLASS() class ULamp", std::to_string(type), " : public UObject { GENERATED_BODY()\n");
            for (int member = 0; member < 10; ++member)
                header += concat("UPROPERTY(Transient) int32 Glow", std::to_string(member), ";\n");
            header += "};\n";
        }
        const ProjectPtr project = projectOf(header);
        const QByteArray html = htmlOf(*project);
        const HtmlPage page(html);
        QCOMPARE(page["explainsInFull"], false);
        const auto save =
            std::ranges::find(allQuestions(), Question::Save, &QuestionInfo::question) - allQuestions().begin();
        const QStringList steps = page.answers(5003, subjectOf(*project, "ULamp500::Glow3")).at(save);
        QVERIFY2(steps.join(' ').contains("Glow3 is Transient"), qPrintable(steps.join(' ')));
        QVERIFY(html.size() < 120 * page.rowCount());
    }

    void membersGrowNoFasterThanTheRows_data()
    {
        QTest::addColumn<int>("levels");
        QTest::addColumn<int>("width");
        QTest::newRow("deep") << 60 << 1;
        QTest::newRow("branching") << 12 << 6;
    }

    void membersGrowNoFasterThanTheRows()
    {
        QFETCH(const int, levels);
        QFETCH(const int, width);
        std::string header = "USTRUCT() struct F0 { GENERATED_BODY() UPROPERTY() TArray<F0> Itself; };\n";
        for (int level = 1; level <= levels; ++level) {
            header += concat("USTRUCT() struct F", std::to_string(level), " { GENERATED_BODY()\n");
            for (int member = 0; member < width; ++member)
                header += concat("UPROPERTY() F", std::to_string(level - 1), " A", std::to_string(member), ";\n");
            header += "};\n";
        }
        const ProjectPtr project = projectOf(header);
        const ReportOptions options;
        const report::Contents contents = report::judgeRows(*project, options);
        const std::vector<report::PageRow> rows = report::pageRowsOf(contents);
        QVERIFY(rows.size() > 2 * contents.rows.size());
        QVERIFY(rows.size() <= 2000 + 4 * contents.rows.size());
        QVERIFY(rows.back().subject.path.size() <= 5);
    }

    void isTheSameOnAnyNumberOfThreads()
    {
        const ProjectPtr project = loadedProject(sourcePath("resources/example"));
        QCOMPARE(reportOf(*project, {.format = ReportFormat::Html, .jobs = 1}),
                 reportOf(*project, {.format = ReportFormat::Html, .jobs = 4}));
    }

    void projectTextStaysText()
    {
        const std::string markup = "</script><b>{{data}}<!--\x01"
                                   "0";
        const ProjectPtr project =
            projectOf({{"<b>.h", concat("USTRUCT() struct FNote { GENERATED_BODY()\n/** ", markup, " */\n",
                                        "UPROPERTY(meta=(ToolTip=\"", markup, "\")) int32 Size; };")}});
        const Problem finding{"a-check", Severity::Note, {}, Message::verbatim(markup)};
        const QByteArray html =
            reportOf(*project, {.format = ReportFormat::Html, .filter = *Query::parse("-<b>"), .findings = {finding}});
        QVERIFY(!html.contains("<b>"));
        QVERIFY(!html.contains("<!--"));
        QCOMPARE(html.count("</script>"), 2);
        QVERIFY(HtmlPage(html)["texts"].toArray().contains("</script><b>{{data}}<!--\\u00010"));
    }

    void needsNoOtherFile()
    {
        const QByteArray html = htmlOf(*projectOf("USTRUCT() struct FEmpty { GENERATED_BODY() };"));
        QVERIFY(html.contains("default-src 'none'"));
        for (const QString& name : QDir(":/report").entryList({"*.js", "*.css"}))
            QVERIFY2(html.contains(readBytes(":/report/" + name)), qPrintable(name));
        for (const char* reference : {"{{page", " src=", "<link", "@import", "url("})
            QVERIFY2(!html.contains(reference), reference);
    }

private:
    static QByteArray htmlOf(const Project& project) { return reportOf(project, {.format = ReportFormat::Html}); }

    static QStringList textsOf(const Explanation& explanation)
    {
        QStringList texts{explanation.headline.translated()};
        for (const Step& step : explanation.steps)
            texts += step.message.translated();
        for (const Fix& fix : explanation.fixes)
            texts += fix.message.translated();
        for (const Step& note : explanation.notes)
            texts += note.message.translated();
        return texts;
    }
};

PROPSCOPE_SUITE(HtmlReportTest)

} // namespace propscope::test

#include "HtmlReportTest.moc"
