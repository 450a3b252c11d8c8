#include "core/base/Escaping.h"
#include "core/base/QtText.h"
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

/// Reads a page's data as resources/report/data.js does.
class HtmlPage {
public:
    explicit HtmlPage(const QByteArray& html)
    {
        const QByteArray opening = "type=\"application/json\">";
        const qsizetype start = html.indexOf(opening) + opening.size();
        m_data = QJsonDocument::fromJson(html.mid(start, html.indexOf("</script>", start) - start)).object();
    }

    QJsonArray table(const char* name) const { return m_data[name].toArray(); }
    QString value(const QJsonValue& row, int index) const { return at("texts", row[kFirstValue + index]).toString(); }

    /// The headline, steps, fixes and diffs.
    QStringList texts(const QJsonValue& row, Question question) const
    {
        QStringList texts;
        for (const auto part : at("chains", at("reasons", row[2])[std::to_underlying(question)]).toArray()) {
            for (const char* field : {"text", "diff"})
                texts += filled(at("parts", part)[field].toString(), row);
        }
        return texts;
    }

private:
    static constexpr int kFirstValue = 9;

    QJsonValue at(const char* name, const QJsonValue& index) const { return table(name).at(index.toInt()); }

    QString filled(const QString& text, const QJsonValue& row) const
    {
        QStringList pieces = text.split('\x01');
        for (qsizetype index = 1; index < pieces.size(); ++index)
            pieces[index].replace(0, 1, value(row, pieces[index].front().unicode() - '0'));
        return pieces.join("");
    }

    QJsonObject m_data;
};

class HtmlReportTest : public QObject {
    Q_OBJECT

private slots:
    void fillingTheBlanksGivesEveryReasonBack()
    {
        const ProjectPtr project = loadedProject(sourcePath("resources/example"));
        const HtmlPage page(htmlOf(*project));
        std::size_t compared = 0;
        for (const QJsonValue row : page.table("rows")) {
            if (row[0] != 0)
                continue;
            const Subject subject = subjectOf(*project, (page.value(row, 2) + "::" + page.value(row, 0)).toStdString());
            for (const QuestionInfo& info : allQuestions()) {
                const QStringList shown = page.texts(row, info.question);
                for (const QString& text : textsOf(explain(Overlay(*project), subject, info.question))) {
                    QVERIFY2(shown.contains(text), qPrintable(text));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 1000);
    }

    void likePropertiesShareTheirReasons()
    {
        const auto partsFor = [](int count) {
            std::string header;
            for (int index = 100; index < 100 + count; ++index) {
                const std::string n = std::to_string(index);
                header += concat("UCLASS()\nclass ALamp", n, " : public AActor {\nGENERATED_BODY()\n",
                                 "UPROPERTY(EditAnywhere, Transient, Category=Light", n, ")\nfloat Glow", n, " = ", n,
                                 ".f;\n};\n");
            }
            return HtmlPage(htmlOf(*projectOf(header))).table("parts").size();
        };
        QVERIFY(partsFor(1) > 13);
        QCOMPARE(partsFor(20), partsFor(2));
    }

    void listsStructMembersAndStopsAtCycles()
    {
        const HtmlPage page(htmlOf(*projectOf("USTRUCT() struct FNode { GENERATED_BODY()\n"
                                              "UPROPERTY() TArray<FNode> Next; UPROPERTY() FVector2D Place; };")));
        QStringList outline;
        for (const QJsonValue row : page.table("rows"))
            outline += QString(row[0].toInt(), '.') + page.value(row, 0);
        QVERIFY2(outline.join(' ').endsWith(" Place .X .Y"), qPrintable(outline.join(' ')));
        QVERIFY(outline.size() < 12);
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
        const HtmlPage page(html);
        QVERIFY(page.table("texts").contains("</script><b>{{data}}<!--\\u00010"));
        QCOMPARE(page.table("findings").at(0)["text"], "</script><b>{{data}}<!--\\u00010");
    }

    void needsNoOtherFile()
    {
        const QByteArray html = htmlOf(*projectOf("USTRUCT() struct FEmpty { GENERATED_BODY() };"));
        QVERIFY(html.contains("default-src 'none'"));
        for (const QString& name : QDir(":/report").entryList({"*.js", "*.css"}))
            QVERIFY2(html.contains(readBytes(":/report/" + name)), qPrintable(name));
        for (const char* reference : {"{{", " src=", "<link", "@import", "url("})
            QVERIFY2(!html.contains(reference), reference);
    }

private:
    static QByteArray htmlOf(const Project& project) { return reportOf(project, {.format = ReportFormat::Html}); }

    static QStringList textsOf(const Explanation& explanation)
    {
        QStringList texts{explanation.headline.translated()};
        for (const auto* steps : {&explanation.steps, &explanation.notes}) {
            for (const Step& step : *steps)
                texts += step.message.translated();
        }
        for (const Fix& fix : explanation.fixes) {
            const QString diff = toQString(forTerminalBlock(fix.diff));
            texts << fix.message.translated() << diff.chopped(diff.endsWith('\n') ? 1 : 0);
        }
        return texts;
    }
};

PROPSCOPE_SUITE(HtmlReportTest)

} // namespace propscope::test

#include "HtmlReportTest.moc"
