#include "core/base/Escaping.h"
#include "core/base/Utf8.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class EscapingTest : public QObject {
    Q_OBJECT

private slots:
    void findsAControlAtAnyPlaceInAnyLength()
    {
        for (std::size_t length = 1; length < 40; ++length) {
            for (std::size_t place = 0; place < length; ++place) {
                QCOMPARE(forTerminal(std::string(length, 'a').replace(place, 1, "\x7f")),
                         std::string(length, 'a').replace(place, 1, "\\u007f"));
            }
        }
    }

    void terminalObeysNothing()
    {
        QCOMPARE(forTerminal("a\x1b[2J\r\n\tb\u009b灯"), "a\\u001b[2J  b\\u009b灯");
        QCOMPARE(forTerminal(QString(QChar(0x202e)).toStdString()), "\\u202e");
        QCOMPARE(forTerminalBlock("a\r\n\tb\a"), "a\n\tb\\u0007");
    }

    void markdownMakesNoMarkup()
    {
        QCOMPARE(forMarkdown("TMap<A,B> & x|y"), "TMap&lt;A,B&gt; &amp; x\\|y");
        QCOMPARE(forMarkdown("- ![a](b) *c* `d`\n#"), "\\- !\\[a\\](b) \\*c\\* \\`d\\` \\#");
        QCOMPARE(forMarkdown("@me https://a www.b"), "@&#8288;me https:&#8288;//a www.&#8288;b");
    }

    void htmlMakesNoMarkup() { QCOMPARE(forHtml("<a b=\"c\" d='&'>"), "&lt;a b=&quot;c&quot; d=&#39;&amp;&#39;&gt;"); }

    void csvMakesNoFormula()
    {
        QCOMPARE(forCsv("Glow"), "Glow");
        QCOMPARE(forCsv("TMap<A,B>"), "\"TMap<A,B>\"");
        QCOMPARE(forCsv("=A(\"x\")"), "\"'=A(\"\"x\"\")\"");
        for (const Text formula : {"+1", "-1", "@A", " =1", "＝1"})
            QCOMPARE(forCsv(formula), concat("'", formula));
        QCOMPARE(forCsv("\t\r=1"), "' =1");
    }

    void wideCharactersTakeTwoColumns() { QCOMPARE(displayWidth("a明るé"), 6U); }
};

PROPSCOPE_SUITE(EscapingTest)

} // namespace propscope::test

#include "EscapingTest.moc"
