#include "app/cli/Command.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace propscope::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        writeBytes(header(), "UCLASS() class ALamp : public AActor { GENERATED_BODY()\n"
                             "UPROPERTY(EditAnywhere, Interp) float Glow; UPROPERTY() int32 Count; };\n");
    }

    void helpAndVersion()
    {
        QCOMPARE(run({"--version"}).out, "propscope-cli " PROPSCOPE_VERSION "\n");
        const Result overview = run({"--help"});
        QCOMPARE(overview.status, cli::ExitStatus::Done);
        QVERIFY(overview.out.contains("explain PATH SUBJECT"));
        const Result help = run({"report", "--help"});
        QVERIFY(help.out.startsWith("Usage: propscope-cli report PATH... [options]\n"));
        QVERIFY(help.out.contains("--filter") && help.out.contains("--engine-dir"));
        QCOMPARE(run({"help", "report"}).out, help.out);
    }

    void wrongCallNamesTheCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* cause, const QStringList& arguments) {
            QTest::newRow(cause) << arguments << QByteArray(cause);
        };
        row("Usage:", {});
        row("Did you mean report?", {"reprot"});
        row("An argument is missing", {"explain", header()});
        row("too many arguments", {"explain", header(), "A", "B"});
        row("Unknown option 'colour'", {"report", header(), "--colour"});
        row("no format \"csv\"", {"explain", header(), "ALamp", "--format", "csv"});
        row("\"five\" is no engine version", {"report", header(), "--engine-version", "five"});
        row("--jobs needs a whole number", {"report", header(), "--jobs", "0"});
        row("Did you mean is:animatable?", {"report", header(), "--filter", "is:animatible"});
        row("does not exist", {"report", m_folder.filePath("Missing")});
        row("\\u001b", {"report", m_folder.filePath("\x1b[2J")});
        row("Glow", {"explain", header(), "ALamp::Gloww"});
        row("Cannot write", {"report", header(), "-o", m_folder.filePath("Missing/report.txt")});
        row("is not replaced", {"report", header(), "-o", header()});
    }

    void wrongCallNamesTheCause()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, cause);
        const Result result = run(arguments);
        QCOMPARE(result.status, cli::ExitStatus::Failed);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(cause), result.err.constData());
    }

    void resultsAndMessagesStayApart()
    {
        const Result result =
            run({"report", header(), "--format=json", "--engine-version", "4.27", "--filter", "-glow"});
        QCOMPARE(result.status, cli::ExitStatus::Done);
        const QJsonDocument report = QJsonDocument::fromJson(result.out);
        QCOMPARE(report["engineVersion"], "4.27");
        QCOMPARE(report["types"][0]["properties"][0]["name"], "Count");
        QVERIFY(result.err.contains("UE 4.27"));
    }

    void endingChoosesTheFormatUnlessOneIsGiven()
    {
        const QString path = m_folder.filePath("報告 1.html");
        QCOMPARE(run({"report", header(), "-o", path}).out, "");
        QVERIFY(readBytes(path).startsWith("<!DOCTYPE html>"));
        run({"report", header(), "-o", path, "--format", "markdown"});
        QVERIFY(readBytes(path).startsWith("# "));
    }

    void explains()
    {
        const Result result = run({"explain", header(), "ALamp::Glow", "--format", "json"});
        QCOMPARE(QJsonDocument::fromJson(result.out)["sequencer"]["verdict"], "yes");
    }

    void failedOutputIsAnError()
    {
        QBuffer closed;
        QBuffer err;
        err.open(QIODevice::WriteOnly);
        QTest::ignoreMessage(QtWarningMsg, "QIODevice::write (QBuffer): device not open");
        QCOMPARE(cli::runCommandLine({"propscope-cli", "--version"}, {closed, err}), cli::ExitStatus::Failed);
        QVERIFY(err.data().contains("Cannot write to standard output"));
    }

private:
    struct Result {
        cli::ExitStatus status;
        QByteArray out;
        QByteArray err;
    };

    static Result run(const QStringList& arguments)
    {
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const cli::ExitStatus status = cli::runCommandLine(QStringList{"propscope-cli"} + arguments, {out, err});
        return {status, out.data(), err.data()};
    }

    QString header() const { return m_folder.filePath("Lamp.h"); }

    QTemporaryDir m_folder;
};

PROPSCOPE_SUITE(CommandLineTest)

} // namespace propscope::test

#include "CommandLineTest.moc"
