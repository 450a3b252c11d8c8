#include "core/readers/dumps/textexport/TextExportReader.h"

#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/packages/Outline.h"

namespace propscope::test {
namespace {

QByteArray craneExport()
{
    return readBytes(dataPath("text-exports/BP_Crane.T3D"));
}

FileContents contentsOfExport(const QByteArray& text)
{
    return readTextExport(viewOf(text), {});
}

QByteArray blueprintExport(const QByteArray& lines)
{
    return "Begin Object Class=Blueprint Name=\"BP_Old\"\n" + lines + "\nEnd Object\n";
}

} // namespace

class TextExportReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsBlueprint()
    {
        const QStringList expected{
            "class BP_Crane : /Script/Engine.Actor",
            "variable Cable Length: double = 3.5 [Edit BlueprintVisible Interp] {Category=Rig, (main)}",
            QString("variable Loads: TMap<FName,/Game/BP_Crate.BP_Crate_C*> [Edit BlueprintVisible ExposeOnSpawn] ") +
                "{ExposeOnSpawn=true} {tooltip=VarName=\"No\")}",
            "dispatcher OnLanded: FMulticastDelegate [BlueprintAssignable]",
            "function ReceiveBeginPlay()",
            "function BndEvt__Hook()",
            "function SetJib(const& struct /Script/CoreUObject.Rotator Value) {CallInEditor=true}",
            QString("function Lift Load(TSet<int32> Crates, out float Height) -> bool {DeprecatedFunction=true} "
                    "{Category=Work}"),
            "function Moor()",
            "event Hook.OnComponentHit -> BndEvt__Hook",
        };
        QCOMPARE(outlineOf(contentsOfExport(craneExport())), expected);
    }

    void recordsLinesAndWhatItCannotKnow()
    {
        const FileContents contents = contentsOfExport(craneExport());
        const TypeDecl& crane = contents.types.at(0);
        QCOMPARE(crane.comment, "Lifts \"crates\",\nslowly.");
        QCOMPARE(crane.blueprintClass, "/Script/Engine.Blueprint");
        QCOMPARE(crane.blueprintType, BlueprintType::Normal);
        QCOMPARE(joined(crane.interfaces, ","), "/Script/Quay.Moorable");
        QCOMPARE(crane.gaps, Gap::Components);
        QVERIFY(craneExport().split('\n')[crane.properties[1].line.number - 1].contains("\"Loads\""));
        QCOMPARE(crane.properties[0].givenMask, ~kLinkTimeFlags);
        QVERIFY(!crane.properties[1].givenMask.has(PropertyFlag::ContainsInstancedReference));
    }

    void ignoresLineEndsAndIndentation()
    {
        const QStringList expected = outlineOf(contentsOfExport(craneExport()));
        for (const QByteArray& text : {craneExport().replace("\n", "\r\n"), craneExport().replace("   ", ""),
                                       craneExport().replace("   ", "\t").replace("\n", " \n\n").prepend("\n ")}) {
            QVERIFY(looksLikeTextExport(viewOf(text)));
            QCOMPARE(outlineOf(contentsOfExport(text)), expected);
        }
    }

    void readsTheFormsOfUnreal4()
    {
        const FileContents contents = contentsOfExport(
            blueprintExport("ParentClass=Class'\"/Script/Engine.Pawn\"'\nBlueprintType=BPTYPE_Const\n"
                            "NewVariables(0)=(VarName=\"Crew\",VarType=(PinCategory=\"object\","
                            "PinSubCategoryObject=Class'/Script/Engine.Actor',bIsArray=True),Category=\"Ship\")"));
        QCOMPARE(outlineOf(contents),
                 QStringList({"class BP_Old : /Script/Engine.Pawn",
                              "variable Crew: TArray</Script/Engine.Actor*> [Edit] {Category=Ship}"}));
        QCOMPARE(contents.types.at(0).blueprintClass, "/Script/Engine.Blueprint");
        QCOMPARE(contents.types.at(0).blueprintType, BlueprintType::Const);
    }

    void marksWhatIsMissing()
    {
        const FileContents contents = contentsOfExport(blueprintExport("FunctionGraphs(0)=EdGraph'Gone'"));
        QCOMPARE(contents.types.at(0).gaps, Gaps({Gap::Components, Gap::Parent, Gap::Functions}));
    }

    void keepsTheVariablesAroundADamagedOne_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("no name") << QByteArray(R"x((VarType=(PinCategory="int")))x");
        QTest::newRow("no type") << QByteArray(R"x((VarName="A"))x");
        QTest::newRow("cut") << QByteArray(R"x((VarName="A",VarType=(PinCategory="int"),PropertyFlags=85)x");
        QTest::newRow("flags") << QByteArray(R"x((VarName="A",VarType=(PinCategory="int"),PropertyFlags=Edit))x");
    }
    void keepsTheVariablesAroundADamagedOne()
    {
        QFETCH(QByteArray, damaged);
        const FileContents contents = contentsOfExport(blueprintExport(
            "NewVariables(0)=" + damaged + "\nNewVariables(1)=(VarName=\"B\",VarType=(PinCategory=\"int\"))"));
        QCOMPARE(outlineOf(contents),
                 QStringList({"class BP_Old", "variable B: int32 [Edit]", "warning export-variable-damaged"}));
        QCOMPARE(contents.diagnostics[0].line.number, 2U);
        QVERIFY(contents.types[0].gaps.has(Gap::Members));
    }

    void saysThatThereIsNoBlueprint_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("level") << QByteArray("Begin Map\n Begin Level\n  Begin Actor Class=/Game/BP.BP_C Name=BP_1\n"
                                             "  End Actor\n End Level\nBegin Surface\nEnd Surface\nEnd Map\n");
        QTest::newRow("nodes") << QByteArray("Begin Object Class=/Script/BlueprintGraph.K2Node_Event Name=\"N\"\n"
                                             "End Object\n");
    }
    void saysThatThereIsNoBlueprint()
    {
        QFETCH(QByteArray, text);
        QVERIFY(looksLikeTextExport(viewOf(text)));
        QCOMPARE(outlineOf(contentsOfExport(text)), QStringList{"note export-without-blueprint"});
    }

    void recognisesNothingElse()
    {
        for (const Text text : {"", "Begin", "Begin here", "// Begin Object", "BeginObject Name=A"})
            QVERIFY(!looksLikeTextExport(text));
    }

    void refusesDeepNesting()
    {
        QCOMPARE(outlineOf(contentsOfExport(QByteArray("Begin Object Name=A\n").repeated(100'000))),
                 QStringList{"warning export-too-deep"});
    }

    void neverTakesAPrefixForTheWhole()
    {
        const QByteArray text = craneExport().trimmed();
        const qsizetype lastLine = text.lastIndexOf('\n');
        for (qsizetype length = text.indexOf('\n'); length <= lastLine; length += 13) {
            const FileContents contents = contentsOfExport(text.first(length));
            QCOMPARE(contents.diagnostics.at(0).id, "export-unterminated");
            QVERIFY(contents.types.at(0).gaps.hasAll({Gap::Members, Gap::Functions}));
        }
    }
};

PROPSCOPE_SUITE(TextExportReaderTest)

} // namespace propscope::test

#include "TextExportReaderTest.moc"
