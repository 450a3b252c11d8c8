#include "ui/window/parts/LaunchOptions.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class LaunchOptionsTest : public QObject {
    Q_OBJECT

    static auto parse(const QString& call) { return ui::parseLaunchOptions(("propscope " + call).split(' ')); }

private slots:
    void readsEveryOption()
    {
        const auto options =
            parse("A B --select ALamp::Glow --engine-version 5.3 --engine-dir UE --jobs 3 --theme dark");
        QVERIFY(options.has_value());
        QCOMPARE(options->paths.join(' '), "A B");
        QCOMPARE(options->subject, "ALamp::Glow");
        QCOMPARE(options->defaults.version->toString(), "5.3");
        QVERIFY(options->defaults.engineFolder.endsWith("/UE"));
        QCOMPARE(options->defaults.jobs, 3);
        QVERIFY(options->theme == ui::Theme::Dark);
    }

    void answersWithoutAWindow_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("--help") << 0 << "--engine-dir";
        QTest::newRow("--version") << 0 << PROPSCOPE_VERSION;
        QTest::newRow("--colour") << 2 << "colour";
        QTest::newRow("--engine-version six") << 2 << "'six'";
        QTest::newRow("--jobs 0") << 2 << "--jobs";
        QTest::newRow("--theme pink") << 2 << "'pink'";
        QTest::newRow("--example Game") << 2 << "not both";
        QTest::newRow("--select ALamp") << 2 << "needs a PATH";
    }

    void answersWithoutAWindow()
    {
        QFETCH(QString, words);
        const auto options = parse(QTest::currentDataTag());
        QVERIFY(!options.has_value());
        QTEST(options.error().status, "status");
        QVERIFY2(options.error().text.contains(words), qPrintable(options.error().text));
    }
};

PROPSCOPE_SUITE(LaunchOptionsTest)

} // namespace propscope::test

#include "LaunchOptionsTest.moc"
