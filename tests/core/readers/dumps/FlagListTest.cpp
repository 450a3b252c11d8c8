#include "core/readers/dumps/textdump/FlagList.h"

#include "core/base/QtText.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class FlagListTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryForm_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 "CPF_Edit | CPF_Interp",
                 "(edit, INTERP)",
                 "EPropertyFlags::Edit|EPropertyFlags::Interp",
                 "\t//PropertyFlags:\tCPF_Edit | CPF_Interp \r\n\tObjectFlags:\tRF_Public",
                 "float Glow; // 0x0290(0x0004)(Edit, Interp)",
                 "uint8 bOn : 1; // 0x0294(0x0001)(BitIndex: 0x02, PropSize: 0x0001 (Edit, Interp))",
                 "{ \"Glow\", nullptr, (EPropertyFlags)0x0000000200000001, 1 }",
                 "VarName=\"Glow\",PropertyFlags=8589934593,Category=3",
                 " 0X200000001ull ",
                 "0000000200000001",
                 "8589934593",
                 "0x1 | Interp",
             })
            QTest::newRow(text) << text;
    }
    void readsEveryForm()
    {
        QFETCH(QString, text);
        const auto list = parseFlagList(text.toStdString());
        QVERIFY(list);
        QCOMPARE(toHex(list->flags), "0x0000000200000001");
        QVERIFY(list->unknownWords.empty());
    }

    void matchesWholeWordsAndListsTheRest()
    {
        const auto list = parseFlagList("DisableEditOnInstance | Shiny");
        QVERIFY(list->flags == PropertyFlag::DisableEditOnInstance);
        QCOMPARE(joined(list->unknownWords, ","), "Shiny");
        QVERIFY(parseFlagList("CPF_None")->flags.empty());
    }

    void namesTheCauseOfAFailure_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        const auto row = [](const char* text, const char* id) { QTest::newRow(text) << text << id; };
        row(" | ", "no-flags");
        row("CPF_Shiny", "unknown-flag");
        row("0x10000000000000000", "bad-flag-number");
        row("0x", "bad-flag-number");
        row("-5", "bad-flag-number");
        row("1.5", "bad-flag-number");
        row("65,541", "bad-flag-number");
    }
    void namesTheCauseOfAFailure()
    {
        QFETCH(QString, text);
        QFETCH(QString, id);
        const auto list = parseFlagList(text.toStdString());
        QVERIFY(!list);
        QCOMPARE(list.error().id(), id);
    }
};

PROPSCOPE_SUITE(FlagListTest)

} // namespace propscope::test

#include "FlagListTest.moc"
