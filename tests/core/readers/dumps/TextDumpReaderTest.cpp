#include "core/readers/dumps/textdump/TextDumpReader.h"

#include "core/base/QtText.h"
#include "tests/core/readers/dumps/DumpOutline.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class TextDumpReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsWholeTypes_data()
    {
        QTest::addColumn<QString>("text");
        QString text = toQString(dumpFixture("Lamp.txt"));
        QTest::newRow("as written") << text;
        QTest::newRow("in Markdown") << "# Lamp\n```cpp\nUPROPERTY() float Glow;\n};\n```\n```\n" + text + "```\n";
        QTest::newRow("twice") << text + text;
        QTest::newRow("spaces and CRLF") << text.replace("\t", "    ").replace("\n", "\r\n");
    }
    void readsWholeTypes()
    {
        QFETCH(QString, text);
        QVERIFY(looksLikeTextDump(text.toStdString()));
        QCOMPARE(dumpOutline(readTextDump(text.toStdString(), {})),
                 "class ADeskLamp : ALamp\n"
                 "  float Glow 0x0010000000000201 Setter=\n"
                 "  bool bOn 0x0000000000002000\n"
                 "  event int32 SetShape(const struct FFlicker& Shape)\n"
                 "struct S_Shade\n"
                 "  TMap<FName,int32> Fold Count 0x0000000000000001\n"
                 "enum ELampMode Off On\n");
    }

    void readsMetadataAndTraits()
    {
        const FileContents contents = readTextDump(dumpFixture("Lamp.txt"), {});
        const TypeDecl& lamp = contents.types.at(0);
        QCOMPARE(lamp.module, "NightShift");
        QCOMPARE(lamp.markup.meta("ToolTip")->value, "Small, warm and cheap");
        QCOMPARE(lamp.markup.meta("Blank")->value, "");
        QCOMPARE(lamp.properties[0].markup.meta("Category")->value, "Light");
        QCOMPARE(lamp.properties[0].line.number, 8U);
        QVERIFY(lamp.properties[1].markup.metadata.empty());
        QVERIFY(lamp.traits == TypeTrait::Transient);
        QVERIFY(lamp.gaps.empty());
        QVERIFY(contents.types.at(2).traits == TypeTrait::OldStyleEnum);
    }

    void readsFragments()
    {
        const Text text = "0-[4] float Glow;\n\tPropertyFlags:\tCPF_Interp\n"
                          "PropertyFlags: CPF_Edit | CPF_Shiny\n"
                          "PropertyFlags: CPF_Net\nOuter: ScriptStruct /Script/Game.Wick\n"
                          "Path: IntProperty /Script/Game.Wick:Length\n";
        QVERIFY(looksLikeTextDump(text));
        const FileContents contents = readTextDump(text, {.path = "notes/Pasted.txt"});
        QCOMPARE(dumpOutline(contents), "class Pasted\n"
                                        "  float Glow 0x0000000200000000\n"
                                        "  UnknownType Line3 0x0000000000000001\n"
                                        "struct FWick\n"
                                        "  int32 Length 0x0000000000000020\n"
                                        "ignored-flag-words at 3\n");
        QVERIFY(contents.types[0].gaps.hasAll({Gap::Members, Gap::Functions, Gap::Parent, Gap::Accessors}));
    }

    void aCutDumpSaysWhatIsMissing()
    {
        const std::string text = dumpFixture("Lamp.txt");
        const FileContents contents = readTextDump(Text(text).substr(0, text.find("660-")), {});
        QCOMPARE(dumpOutline(contents),
                 "class ADeskLamp : ALamp\n  float Glow 0x0010000000000201 Setter=\nunfinished-dump at 1\n");
        QVERIFY(contents.types[0].gaps.has(Gap::Members));
    }

    void leavesCodeAlone()
    {
        QVERIFY(!looksLikeTextDump("//PropertyFlags:\tCPF_Edit\nUPROPERTY(EditAnywhere) float Glow;\n"));
        QVERIFY(!looksLikeTextDump("#pragma once\n/*\n" + dumpFixture("Lamp.txt") + "*/\n"));
        QVERIFY(!looksLikeTextDump("PropertyFlags: see the engine's source\n"));
    }
};

PROPSCOPE_SUITE(TextDumpReaderTest)

} // namespace propscope::test

#include "TextDumpReaderTest.moc"
