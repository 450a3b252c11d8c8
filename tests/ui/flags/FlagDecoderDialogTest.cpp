#include "ui/window/flags/FlagDecoderDialog.h"
#include "tests/support/Suite.h"
#include "tests/ui/why/Reading.h"
#include "ui/why/JourneyPicture.h"

#include <QPlainTextEdit>

namespace propscope::test {

class FlagDecoderDialogTest : public QObject {
    Q_OBJECT

private slots:
    void tellsWhatFollows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("flag");
        QTest::addColumn<bool>("reachesPie");
        QTest::addColumn<int>("sequencer");
        QTest::newRow("names") << "CPF_Edit | CPF_Transient" << "Transient" << false << int(ui::Mark::Unknown);
        QTest::newRow("hex") << "0x200000005" << "Interp" << true << int(ui::Mark::Yes);
        QTest::newRow("free bit") << "0x8000000000000000" << "Bit63" << true << int(ui::Mark::Unknown);
    }

    void tellsWhatFollows()
    {
        QFETCH(QString, text);
        QFETCH(QString, flag);
        QFETCH(bool, reachesPie);
        QFETCH(int, sequencer);
        const ui::FlagDecoderDialog dialog(text);
        QVERIFY(rowWith(dialog, flag + "  0x"));
        QVERIFY(wordsIn(dialog).contains("do not tell a property's type"));
        const auto headlines = dialog.findChildren<ui::StepRow*>("headline");
        QCOMPARE(headlines.value(1)->mark(), reachesPie ? ui::Mark::Yes : ui::Mark::No);
        QCOMPARE(int(headlines.value(0)->mark().value()), sequencer);
    }

    void decodesWhileTyping()
    {
        ui::FlagDecoderDialog dialog({});
        QVERIFY(wordsIn(dialog).contains("Paste flag names"));
        auto* input = dialog.findChild<QPlainTextEdit*>();
        QTest::keyClicks(input, "CPF_Edi");
        QVERIFY(!dialog.findChild<ui::JourneyPicture*>());
        QTest::keyClicks(input, "t|CPF_X");
        QVERIFY(wordsIn(dialog).contains("0x0000000000000001"));
        QVERIFY(wordsIn(dialog).contains("CPF_X names no flag"));
        QVERIFY(dialog.findChild<ui::JourneyPicture*>());
    }
};

PROPSCOPE_SUITE(FlagDecoderDialogTest)

} // namespace propscope::test

#include "FlagDecoderDialogTest.moc"
