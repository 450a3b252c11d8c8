#include "app/cli/Command.h"
#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/readers/package/uses/AssetUses.h"
#include "core/search/Query.h"
#include "core/uses/TrackHealth.h"
#include "core/uses/UseWording.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/ContentPackages.h"
#include "tests/support/packages/PackageWriter.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace propscope::test {
namespace {

using Files = std::vector<LiteralFile>;

constexpr Text kUsedHeader = R"(
USTRUCT() struct FWick : public FTableRowBase { GENERATED_BODY() UPROPERTY(Interp) float Length; };
UCLASS(Config=Game) class ALamp : public AActor { GENERATED_BODY()
    UPROPERTY(Config, Interp) float Glow;
    UPROPERTY() float Soot;
    UPROPERTY() FWick Wick;
    UPROPERTY() TArray<FWick> Spares;
    UPROPERTY() TObjectPtr<ALamp> Twin;
    UFUNCTION() void Trim();
};
UCLASS() class UFuel : public UDataAsset { GENERATED_BODY() UPROPERTY() int32 Hours; };
UCLASS() class UHeatSet : public UAttributeSet { GENERATED_BODY() UPROPERTY() float Heat; };)";
constexpr const char* kLampClass = "/Script/G.Lamp";
constexpr const char* kBrassClass = "/Game/BP_Brass.BP_Brass_C";

LiteralFile assetFile(const std::string& name, const auto& spec, EngineVersion release = kUsualRelease)
{
    return {"Content/" + name + ".uasset", packageOf(spec, formatOf(release)).toStdString()};
}

Files withHeader(Files files)
{
    files.push_back({"Source/G/Lamp.h", std::string(kUsedHeader)});
    return files;
}

QStringList linesOf(const UseList& uses)
{
    QStringList lines;
    for (const LinkedUse* use : uses) {
        const std::string remark = remarkOnUse(*use).english();
        lines << toQString(concat(useKindId((*use)->kind), " ", placeOfUse(*use).english(), ": ", use->member,
                                  use->value ? " = " + use->value->toString() : "",
                                  remark.empty() ? "" : " (" + remark + ")"));
    }
    return lines;
}

/// Also requires that passing over files finds what the whole index does.
QStringList usesOf(const Files& files, Text subject)
{
    const auto find = [subject](const UseIndexPtr& index) {
        return linesOf(index->of(findSubject(index->project(), subject).value()));
    };
    const QStringList whole = find(indexOf(withHeader(files)));
    return whole == find(indexOf(withHeader(files), subject)) ? whole : QStringList{"the narrow index differs"};
}

BlueprintSpec brassLamp()
{
    const std::string wick = "/Script/G.Wick";
    const GraphSpec graph{
        .nodes = {{.kind = "VariableGet", .member = "Glow", .pins = {{.name = "Glow", .isOutput = true}}},
                  {.kind = "VariableSet", .member = "Glow", .owner = kLampClass, .isDisabled = true},
                  {.kind = "VariableGet", .member = "Glow", .isLocal = true},
                  {.kind = "CallFunction", .member = "Trim"},
                  {.kind = "MakeStruct", .structType = wick, .pins = {{.name = "Length", .literal = "7"}}},
                  {.kind = "BreakStruct", .structType = wick, .pins = {{.name = "Length", .isOutput = true}}}},
        .links = {{0, "Glow", 4, "Length"}}};
    return {.name = "BP_Brass",
            .parent = kLampClass,
            .variables = {{.name = "Polish"}},
            .defaults = {floatValue("Glow", 3.5F), structsValue("Spares", "Wick", {{}, {floatValue("Length", 2)}})},
            .graphs = {graph}};
}

SequenceSpec duskKeying(const std::vector<std::string>& paths)
{
    return {"Dusk", {{"Pier", "/Script/Engine.Actor", paths, "/Game/Port.Port:PersistentLevel.Lamp_1"}}};
}

MapSpec portWith(const ValueSpecs& values)
{
    return {"/Game/Port", {{{"Lamp_1", kBrassClass, values}, "Pier"}}};
}

QStringList findingsIn(const Files& files)
{
    QStringList found;
    for (const Problem& problem : runUseChecks(*indexOf(withHeader(files))))
        found << toQString(concat(problem.id, " ", problem.subject));
    return found;
}

QByteArray printedUses(const QStringList& arguments)
{
    QBuffer out;
    QBuffer err;
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    cli::runCommandLine(QStringList{"propscope-cli", "uses", sourcePath("resources/example/Lantern")} + arguments,
                        {out, err});
    return out.data();
}

} // namespace

class UseIndexTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryKindInEveryRelease_data()
    {
        QTest::addColumn<EngineVersion>("release");
        for (const EngineVersion release : {EngineVersion{4, 15}, {4, 20}, {4, 27}, {5, 1}, {5, 4}, {5, 8}})
            QTest::newRow(release.toString().c_str()) << release;
    }
    void findsEveryKindInEveryRelease()
    {
        QFETCH(EngineVersion, release);
        MapSpec external = portWith({floatValue("Glow", 1)});
        external.isExternal = true;
        const Files files{
            {"Config/DefaultGame.ini", "[/Script/G.Lamp]\nGlow=0.5\n"},
            assetFile("BP_Brass", brassLamp(), release),
            assetFile("DT_Wicks",
                      TableSpec{.rowStruct = "/Script/G.Wick", .rows = {{"Short", {floatValue("Length", 1)}}}},
                      release),
            assetFile("Dusk", duskKeying({"Glow", "Wick.Length"}), release),
            assetFile("Hashed", external, release),
            assetFile("Port", portWith({floatValue("Glow", 9)}), release)};
        QCOMPARE(usesOf(files, "ALamp::Glow"),
                 QStringList({"config [/Script/G.Lamp]: Glow = \"0.5\"", "value class defaults: Glow = 3.5",
                              "get EventGraph: Glow", "set EventGraph: Glow (disabled)", "track Dusk, on Pier: Glow",
                              "value placed actor Pier in Port: Glow = 1", "value placed actor Pier: Glow = 9"}));
        QCOMPARE(usesOf(files, "ALamp::Trim"), QStringList{"call EventGraph: Trim"});
        QCOMPARE(usesOf(files, "FWick::Length"),
                 QStringList({"value class defaults: Spares[1].Length = 2", "pin EventGraph, MakeStruct node: Length",
                              "value table row Short: Length = 1", "track Dusk, on Pier: Wick.Length"}));
        QCOMPARE(usesOf(files, "ALamp::Wick.Length"),
                 QStringList({"pin EventGraph, MakeStruct node: Length", "track Dusk, on Pier: Wick.Length"}));
    }

    void linksPinsBothWays()
    {
        const UseIndexPtr index = indexOf({assetFile("BP_Brass", brassLamp())});
        const Graph& graph = index->files().front().contents->graphs.front();
        const PinLink source = graph.nodes[4].pin("Length")->links.front();
        QCOMPARE(graph.nodeAt(source).member.name, "Glow");
        QCOMPARE(graph.pinAt(source).links.front().node, 4U);
    }

    void leavesOutTheValuesOfUnrelatedClasses()
    {
        const BlueprintSpec tin{.name = "BP_Tin", .parent = kLampClass, .defaults = {floatValue("Soot", 1)}};
        const Files files{assetFile("BP_Brass", brassLamp()), assetFile("BP_Tin", tin)};
        QCOMPARE(usesOf(files, "BP_Tin::Soot").size(), 1);
        QCOMPARE(usesOf(files, "BP_Brass::Soot"), QStringList());
    }

    void followsGuidsAndRedirects()
    {
        const Files files{
            {"Config/DefaultEngine.ini",
             "[CoreRedirects]\n+PropertyRedirects=(OldName=\"Lamp.Grime\",NewName=\"Soot\")\n"},
            assetFile("BP_Brass", brassLamp()),
            assetFile("Port", portWith({floatValue("Grime", 4), floatValue("Shine", 5, guidOf("Polish"))}))};
        QCOMPARE(usesOf(files, "ALamp::Soot"),
                 QStringList{"value placed actor Pier: Grime = 4 (stored as Grime, which is redirected)"});
        QCOMPARE(usesOf(files, "BP_Brass::Polish"),
                 QStringList{"value placed actor Pier: Shine = 5 (stored under its old name Shine)"});
        QCOMPARE(findingsIn(files), QStringList());
    }

    void findsAttributesAndWidgetBindings()
    {
        const ValueSpec attribute =
            structValue("Attribute", "GameplayAttribute",
                        {stringValue("AttributeName", "Heat"), objectValue("AttributeOwner", "/Script/G.HeatSet")});
        const BlueprintSpec effect{.name = "GE_Burn",
                                   .defaults = {structsValue("Modifiers", "Modifier", {{attribute}})}};
        QCOMPARE(usesOf({assetFile("GE_Burn", effect)}, "UHeatSet::Heat"), QStringList{"binding class defaults: Heat"});
        const BlueprintSpec gauge{.name = "W_Gauge",
                                  .parent = "/Script/UMG.UserWidget",
                                  .blueprintClass = "/Script/UMGEditor.WidgetBlueprint",
                                  .variables = {{.name = "Level"}},
                                  .widgets = {{"Bar", "/Script/UMG.ProgressBar", {floatValue("Percent", 1)}}},
                                  .widgetBindings = {{"Bar", "Percent", "Level"}}};
        QCOMPARE(usesOf({assetFile("W_Gauge", gauge)}, "W_Gauge::Level"), QStringList{"binding Bar: Level"});
        QCOMPARE(usesOf({assetFile("W_Gauge", gauge)}, "UProgressBar::Percent"),
                 QStringList({"value widget Bar: Percent = 1", "binding Bar: Percent"}));
    }

    void findsMembersInCode_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* code, const char* expected) {
            QTest::newRow(code) << QByteArray(code) << expected;
        };
        row("void ALamp::F() { Glow = Glow * Soot; }", "code ALamp::F: Glow");
        row("ALamp::ALamp(float Glow) : Glow(Glow) {}", "code ALamp::ALamp: Glow");
        row("void ALamp::F(float Glow) { Soot = Glow; }", "");
        row("void ALamp::F() { const float Glow = 1; Use(Glow); } // Glow", "");
        row("void ALamp::F() { DOREPLIFETIME(ThisClass, Glow); }", "code ALamp::F: Glow");
        row("void ALamp::F() { Find(TEXT(\"Glow\")); }", "code ALamp::F: Glow");
        row("void F(const ALamp& Lamp) { Use(Lamp.Twin.Get()->Glow); }", "code F: Glow");
        row("void F(AActor* A) { Cast<ALamp>(A)->Glow = 1; }", "code F: Glow");
        row("void F(TArray<ALamp*>& All) { All[0]->Glow = 1; }", "code F: Glow");
        row("void F(FOther& Other) { Other.Glow = 1; }", "");
        row("void F() { Nearest()->Glow = 1; }", "code F: Glow (by its name alone)");
    }
    void findsMembersInCode()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, expected);
        QCOMPARE(usesOf({{"Source/G/Lamp.cpp", code.toStdString()}}, "ALamp::Glow").join('|'), expected);
    }

    void accusesOnlyCertainOrphans()
    {
        const ValueSpecs values{floatValue("UnlistedEngineMember", 1), floatValue("Dents", 2, guidOf("Dents"))};
        const LiteralFile fuel = assetFile("Oil", ObjectSpec{"Oil", "/Script/G.Fuel", {intValue("Minutes", 9)}});
        QCOMPARE(findingsIn({assetFile("BP_Brass", brassLamp()), fuel, assetFile("Port", portWith(values))}),
                 QStringList({"orphan-value UFuel::Minutes", "orphan-value BP_Brass::Dents"}));
        const BlueprintSpec cutOff{.name = "BP_Brass", .parent = "/Game/BP_Unread.BP_Unread_C"};
        QCOMPARE(findingsIn({assetFile("BP_Brass", cutOff), assetFile("Port", portWith(values))}), QStringList());
    }

    void judgesTracksByTheObjectThatIsBound()
    {
        Files files{assetFile("Dusk", duskKeying({"Glow", "Soot", "Smoke"})), assetFile("BP_Brass", brassLamp())};
        QCOMPARE(findingsIn(files), QStringList());
        files.push_back(assetFile("Port", portWith({})));
        QCOMPARE(findingsIn(files), QStringList{"dead-track BP_Brass::Smoke"});
        const UseIndexPtr index = indexOf(withHeader(files));
        std::vector<Verdict> verdicts;
        for (const LinkedUse* use : index->all()) {
            if ((*use)->track)
                verdicts.push_back(judgeTrack(index->project(), *use).verdict);
        }
        QVERIFY(verdicts == std::vector({Verdict::Yes, Verdict::No, Verdict::No}));
    }

    void losesOnlyTheDamagedExport()
    {
        BlueprintSpec blueprint = brassLamp();
        blueprint.graphs.front().nodes[4].isDamaged = true;
        const Files files{assetFile("BP_Brass", blueprint)};
        QCOMPARE(findingsIn(files), QStringList{"export-damaged "});
        QCOMPARE(usesOf(files, "ALamp::Glow").size(), 3);
    }

    void callsNothingUnusedWhileAssetsAreUnread()
    {
        const auto matches = [](const Files& files, Text search, Text property) {
            const UseIndexPtr index = indexOf(withHeader(files));
            const Subject subject = subjectOf(index->project(), property);
            return Query::parse(search)->withUses(index).matches({*subject.object, subject.leaf(), {}});
        };
        Files files{assetFile("BP_Brass", brassLamp()), assetFile("Dusk", duskKeying({"Wick.Length"})),
                    assetFile("Port", portWith({}))};
        QVERIFY(matches(files, "is:unused", "ALamp::Soot") && !matches(files, "is:unused", "ALamp::Glow"));
        QVERIFY(matches(files, "is:overridden -is:keyed", "ALamp::Glow") && matches(files, "is:keyed", "ALamp::Wick"));
        files.push_back({"Content/Far.uasset", lfsPointer().toStdString()});
        QVERIFY(!matches(files, "is:unused", "ALamp::Soot"));
        QVERIFY(indexOf(withHeader(files), "ALamp::Soot")->incompleteness().english().contains("git lfs pull"));
    }

    void boundsNesting()
    {
        ValueSpec value = floatValue("Length", 1);
        for (int depth = 0; depth < 200; ++depth)
            value = structValue("Wick", "Wick", {value});
        const UseIndexPtr index = indexOf({assetFile("Oil", ObjectSpec{"Oil", "/Script/G.Fuel", {value}})});
        QVERIFY(index->all().front()->value->toString(10000).contains("<Wick, "));
    }

    void keepsLinksInBoundsAfterCorruption()
    {
        const QByteArray values[] = {wordOf(0x7FFFFFFF), wordOf(-1), wordOf(0), wordOf(1), wordOf(9)};
        QRandomGenerator random(12);
        for (const QByteArray& bytes : {packageOf(brassLamp()), packageOf(duskKeying({"Glow"}), formatOf({4, 27}))}) {
            for (int round = 0; round < 300; ++round) {
                QByteArray changed =
                    QByteArray(bytes).replace(random.bounded(bytes.size() - 4), 4, values[random.bounded(5)]);
                QBuffer package(&changed);
                package.open(QIODevice::ReadOnly);
                const FileUses contents = readAssetUses(package);
                for (const Use& use : contents.uses) {
                    for (const GraphPin& pin : use.node ? use.node->pins : std::span<const GraphPin>())
                        QVERIFY(std::ranges::all_of(
                            pin.links, [&](PinLink link) { return link.pin < use.graph->nodeAt(link).pins.size(); }));
                }
            }
        }
    }

    /// With PROPSCOPE_UPDATE_EXPECTED set, it writes them anew.
    void exampleAssetsMatchTheirWriter()
    {
        for (const auto& [path, bytes] : exampleAssets()) {
            const QString file = sourcePath("resources/example/Lantern/" + toQString(path));
            if (qEnvironmentVariableIsSet("PROPSCOPE_UPDATE_EXPECTED"))
                writeBytes(file, bytes);
            // The order of the name table follows the compiler's order of evaluation, so the bytes may differ.
            const auto usesIn = [&path](const QByteArray& package) {
                return linesOf(indexOf({{path, package.toStdString()}})->all());
            };
            QVERIFY(!usesIn(bytes).empty());
            QCOMPARE(usesIn(readBytes(file)), usesIn(bytes));
            QCOMPARE(readBytes(file).size(), bytes.size());
        }
    }

    void commandListsTheExamplesUses()
    {
        const QByteArray text = printedUses({"ALamp::Glow"});
        QVERIFY2(text.contains("placed actor FishMarket = 1") && text.contains("Keyed in sequences (1)"),
                 text.constData());
        QVERIFY(printedUses({"ALamp::Glow", "--format", "csv"})
                    .contains("value,Content/BP_QuayLamp.uasset,,Default__BP_QuayLamp_C,Glow,ALamp::Glow,0.6\r\n"));
        const QJsonObject json = QJsonDocument::fromJson(printedUses({"ALamp::Reach", "--format", "json"})).object();
        QCOMPARE(json["uses"][0]["value"], 1500);
        QCOMPARE(json["uses"][0]["foundBy"], "redirect");
        QCOMPARE(json["complete"], true);
        QCOMPARE(printedUses({"--format", "json", "-j", "1"}), printedUses({"--format", "json", "-j", "4"}));
    }
};

PROPSCOPE_SUITE(UseIndexTest)

} // namespace propscope::test

#include "UseIndexTest.moc"
