#include "app/cli/Command.h"
#include "app/cli/ProgressLine.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QMutex>

namespace propscope::test {
namespace {

/// Takes both results and messages, from any thread.
class Terminal : public QIODevice {
public:
    Terminal() { open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    QByteArray received() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_received;
    }
    /// What stays on the screen, where a carriage return lets text be overwritten.
    QByteArrayList lines() const
    {
        QByteArrayList shown;
        for (const QByteArray& line : received().split('\n')) {
            QByteArray cells;
            for (const QByteArray& pass : line.split('\r'))
                cells = pass + cells.mid(pass.size());
            while (cells.endsWith(' '))
                cells.chop(1);
            shown.append(cells);
        }
        return shown;
    }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        const QMutexLocker lock(&m_mutex);
        m_received.append(data, size);
        return size;
    }

private:
    mutable QMutex m_mutex;
    QByteArray m_received;
};

void runOn(Terminal& terminal, const QString& command, cli::ProgressLine* progress)
{
    QStringList arguments = ("propscope-cli " + command).split(' ');
    arguments.replaceInStrings("PATH", sourcePath("resources/example/Lantern"));
    cli::runCommandLine(arguments, {.out = terminal, .err = terminal, .progress = progress});
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachStageAndLeavesNoTrace_data()
    {
        QTest::addColumn<QByteArray>("stage");
        QTest::newRow("explain PATH ALamp::Glow") << QByteArray("Reading files");
        QTest::newRow("uses PATH") << QByteArray("Finding uses");
        QTest::newRow("check PATH") << QByteArray("Checking");
        QTest::newRow("report PATH --format markdown") << QByteArray("Checking");
        QTest::newRow("diff PATH PATH") << QByteArray("Comparing");
    }
    void showsEachStageAndLeavesNoTrace()
    {
        QFETCH(const QByteArray, stage);
        Terminal plain;
        runOn(plain, QTest::currentDataTag(), nullptr);
        QVERIFY(!plain.received().contains(" s] "));

        Terminal terminal;
        cli::ProgressLine progress(terminal, {});
        runOn(terminal, QTest::currentDataTag(), &progress);
        QVERIFY(terminal.received().contains(" s] " + stage));
        QCOMPARE(terminal.lines(), plain.lines());
    }

    void showsNothingOfAQuickCommand()
    {
        Terminal terminal;
        cli::ProgressLine progress(terminal, std::chrono::hours(1));
        runOn(terminal, "check PATH", &progress);
        QVERIFY(!terminal.received().contains('\r'));
    }

    void followsTheCount()
    {
        Terminal terminal;
        cli::ProgressLine progress(terminal, {});
        progress.begin(Message::verbatim("Counting")).progress(3, 8);
        QTRY_VERIFY(terminal.lines().last().endsWith("Counting: 3/8"));
    }
};

PROPSCOPE_SUITE(ProgressTest)

} // namespace propscope::test

#include "ProgressTest.moc"
