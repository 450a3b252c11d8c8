#include "core/readers/package/blueprint/AssetReader.h"
#include "tests/support/Suite.h"
#include "tests/support/packages/Outline.h"
#include "tests/support/packages/Packages.h"

#include <QBuffer>

Q_DECLARE_METATYPE(propscope::test::PackageFormat)

namespace propscope::test {
namespace {

QStringList outlineOfPackage(const QByteArray& bytes)
{
    return outlineOf(contentsOfPackage(bytes));
}

/// Every file version, and each custom version on both sides of its changes.
void addEveryFormat()
{
    QTest::addColumn<PackageFormat>("format");
    for (int version = 451; version <= 522; ++version) {
        PackageFormat format = formatOf(version < 504 ? EngineVersion{4, 8} : EngineVersion{4, 20});
        format.engine4 = version;
        QTest::addRow("UE4 %d", version) << format;
    }
    for (int version = 1000; version <= 1018; ++version) {
        PackageFormat format = formatOf(version < 1016 ? EngineVersion{5, 0} : EngineVersion{5, 6});
        format.engine5 = version;
        QTest::addRow("UE5 %d", version) << format;
    }
    const auto addChanges = [](const char* name, int PackageFormat::* stream, std::initializer_list<int> changes) {
        for (const int change : changes) {
            PackageFormat format = formatOf({4, 15});
            format.*stream = change - 1;
            QTest::addRow("before %s %d", name, change) << format;
            format.*stream = change;
            QTest::addRow("%s %d", name, change) << format;
        }
    };
    addChanges("legacy", &PackageFormat::legacy, {-4, -6});
    addChanges("framework", &PackageFormat::framework, {26, 29, 31});
    addChanges("core", &PackageFormat::core, {2, 4});
    addChanges("blueprints", &PackageFormat::blueprints, {6});
    addChanges("editor", &PackageFormat::editor, {32});
}

class CountingBuffer : public QBuffer {
public:
    qint64 bytesRead() const { return m_bytesRead; }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        m_bytesRead += size;
        return QBuffer::readData(data, size);
    }

private:
    qint64 m_bytesRead = 0;
};

} // namespace

class AssetReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsBlueprint_data() { addEveryFormat(); }
    void readsBlueprint()
    {
        QFETCH(PackageFormat, format);
        const QString usual = "[Edit BlueprintVisible DisableEditOnInstance";
        const QStringList expected{
            "class BP_Buoy : /Game/Sea/BP_Float.BP_Float_C {HideFunctions=SetReach SetSoot}",
            QString("variable Bob Height: float = 12.5 [Edit BlueprintVisible Interp] {tooltip=In centimetres.} "
                    "{Category=Motion}"),
            "variable bMoored: bool " + usual + "] {BlueprintPrivate=true}",
            "variable Lamp_2: /Script/Engine.PointLightComponent* " + usual + " InstancedReference]",
            "variable Path: TArray<struct /Script/CoreUObject.Vector> " + usual + "] {Category=Route}",
            "dispatcher OnRung: FMulticastDelegate " + usual + " BlueprintAssignable]",
            "variable Fresh: TArray</Script/Engine.PointLightComponent*> " + usual + "] not compiled",
            "timeline Sway: /Script/Engine.TimelineComponent* [BlueprintVisible]",
            QString("component Hull: /Script/Engine.StaticMeshComponent* [BlueprintVisible InstancedReference "
                    "NonTransactional]"),
            "function SetMoored(bool bValue) {CallInEditor=true}",
            "function Ring(const& FString Label, out int32 Count) -> float",
            "event Hull.OnComponentHit -> BndEvt__Hull",
        };
        QCOMPARE(outlineOfPackage(packageOf(sampleBlueprint(), format)), expected);
    }

    void readsUserTypes_data() { addEveryFormat(); }
    void readsUserTypes()
    {
        QFETCH(PackageFormat, format);
        QCOMPARE(outlineOfPackage(packageOf(sampleStruct(), format)),
                 QStringList({"struct S_Catch", "variable Net Weight: float = 2.5 [Edit BlueprintVisible SaveGame]",
                              "variable Kind: TEnumAsByte</Game/Sea/E_Fish.E_Fish> [Edit BlueprintVisible]"}));
        QCOMPARE(outlineOfPackage(packageOf(sampleEnum(), format)),
                 QStringList{"enum E_Fish : uint8 of Cod, Sea Bass, Eel"});
    }

    void readsSkeleton_data() { addEveryFormat(); }
    void readsSkeleton()
    {
        QFETCH(PackageFormat, format);
        QCOMPARE(outlineOfPackage(packageOf(sampleSkeleton(), format)),
                 QStringList({"rig SK_Keeper", "bone root (0 0 0 1) (0 0 0) (1 1 1)",
                              "bone spine_1 on root (0 0 0 1) (0 0 100) (1 1 1)",
                              "bone hand_r on spine_1 (0.5 0.5 0.5 0.5) (0 0 0) (2 2 2)",
                              "socket Grip on hand_r (1 2 3) (10 20 30) (1 1 1)",
                              "socket Hat on spine_1 (0 0 0) (0 0 0) (0.5 1 -1)"}));
    }

    void readsMeshes()
    {
        const Rig skeletal{.kind = RigKind::SkeletalMesh, .name = "SKM_Keeper", .skeletonPath = "/Game/SK.SK"};
        QCOMPARE(outlineOfPackage(packageOf(skeletal)), QStringList{"rig SKM_Keeper on /Game/SK.SK"});

        Rig mast{.kind = RigKind::StaticMesh, .name = "SM_Mast"};
        QCOMPARE(outlineOfPackage(packageOf(mast)), QStringList());
        mast.sockets.push_back({.name = "Top", .location = {0, 0, 800}});
        QCOMPARE(outlineOfPackage(packageOf(mast)),
                 QStringList({"rig SM_Mast", "socket Top (0 0 800) (0 0 0) (1 1 1)"}));
    }

    void spellsTypesAlikeCompiledOrNot()
    {
        const std::pair<VariableSpec, Text> cases[] = {
            {{.type = {"double"}}, "double"},
            {{.type = {"byte"}}, "uint8"},
            {{.type = {"enum", "/Script/Sea.ETide"}}, "enum /Script/Sea.ETide"},
            {{.type = {"class", "/Script/Engine.Pawn"}}, "TSubclassOf</Script/Engine.Pawn>"},
            {{.type = {"softobject", "/Script/Engine.Texture"}}, "TSoftObjectPtr</Script/Engine.Texture>"},
            {{.type = {"name"}, .container = ContainerSpec::Set}, "TSet<FName>"},
            {{.type = {"string"}, .container = ContainerSpec::Map, .mapped = {"int"}}, "TMap<FString,int32>"},
        };
        for (const EngineVersion release : {EngineVersion{4, 15}, EngineVersion{4, 24}, EngineVersion{5, 8}}) {
            for (const auto& [variable, spelling] : cases) {
                BlueprintSpec blueprint{.variables = {variable, variable}};
                blueprint.variables[0].name = "Compiled";
                blueprint.variables[1].name = "Declared";
                blueprint.variables[1].compiled = false;
                const FileContents contents = contentsOfPackage(packageOf(blueprint, formatOf(release)));
                QCOMPARE(contents.types.at(0).properties[0].type, spelling);
                QCOMPARE(contents.types.at(0).properties[1].type, spelling);
            }
        }
    }

    void knowsWhatOnlyTheCompilerCanTell()
    {
        const FileContents contents = contentsOfPackage(packageOf(sampleBlueprint()));
        const auto properties = contents.types.at(0).properties;
        QCOMPARE(properties[0].comment, "In centimetres.");
        QCOMPARE(properties[1].access, Access::Private);
        QCOMPARE(properties[2].givenMask, ~kLinkTimeFlags);
        QVERIFY(properties[5].givenMask.has(PropertyFlag::Interp));
        QVERIFY(!properties[5].givenMask.has(PropertyFlag::ContainsInstancedReference));
    }

    void followsCheckboxesThatWereSavedWithoutCompiling()
    {
        const VariableSpec ticked{.name = "Glow",
                                  .flags = {PropertyFlag::Edit, PropertyFlag::Interp},
                                  .compiledFlags = {{PropertyFlag::Edit, PropertyFlag::DisableEditOnInstance}}};
        QCOMPARE(outlineOfPackage(packageOf(BlueprintSpec{.variables = {ticked}})).value(1),
                 "variable Glow: float [Edit Interp]");
    }

    void readsNamesBeyondAscii()
    {
        QCOMPARE(outlineOfPackage(
                     packageOf(BlueprintSpec{.name = "BP_灯台", .variables = {{.name = "Größe", .flags = {}}}})),
                 QStringList({"class BP_灯台 : /Script/Engine.Actor", "variable Größe: float []"}));
    }

    void tellsWidgetsFromAnimationNodes()
    {
        const VariableSpec button{.name = "Ok", .type = {"object", "/Script/UMG.Button"}, .flags = {}};
        const VariableSpec node{
            .name = "AnimGraphNode_Root", .type = {"struct", "/Script/Engine.AnimNode_Root"}, .flags = {}};
        const BlueprintSpec widget{.blueprintClass = "/Script/UMGEditor.WidgetBlueprint", .generated = {button, node}};
        QCOMPARE(outlineOfPackage(packageOf(widget)).mid(1), QStringList{"widget Ok: /Script/UMG.Button* []"});
    }

    void findsBlueprintsOfAnyClass_data()
    {
        QTest::addColumn<QString>("blueprintClass");
        QTest::newRow("level") << "/Script/Engine.LevelScriptBlueprint";
        QTest::newRow("animation") << "/Script/Engine.AnimBlueprint";
        QTest::newRow("a project's own") << "/Script/Harbour.QuestScript";
    }
    void findsBlueprintsOfAnyClass()
    {
        QFETCH(QString, blueprintClass);
        const BlueprintSpec blueprint{
            .blueprintClass = blueprintClass.toStdString(), .blueprintType = "BPTYPE_Const", .classFlags = 0x10000};
        const FileContents contents = contentsOfPackage(packageOf(blueprint));
        QCOMPARE(contents.types.size(), 1U);
        QCOMPARE(contents.types[0].blueprintClass, blueprint.blueprintClass);
        QCOMPARE(contents.types[0].blueprintType, BlueprintType::Const);
        QCOMPARE(contents.types[0].traits, TypeTrait::Const);
        QCOMPARE(contents.types[0].gaps, Gaps());
    }

    void ignoresAnAssetThatIsOnlyNamedLikeABlueprint()
    {
        QCOMPARE(outlineOfPackage(packageOf(OtherAssetSpec{.classPath = "/Script/Harbour.ShipBlueprint"})),
                 QStringList());
    }

    void keepsTheVariablesOfABrokenBlueprint()
    {
        const FileContents contents = contentsOfPackage(
            packageOf(BlueprintSpec{.parent = "", .variables = {{.name = "Glow"}}, .compiled = false}));
        QCOMPARE(contents.types.at(0).gaps, Gaps({Gap::Parent, Gap::Functions, Gap::Metadata, Gap::Components}));
        QVERIFY(contents.types.at(0).properties[0].traits.has(MemberTrait::NotCompiled));
    }

    void readsOnlyTheTablesOfOtherAssets()
    {
        for (const char* classPath : {"/Script/Engine.Texture2D", "/Script/Engine.SkeletalMesh"}) {
            CountingBuffer buffer;
            buffer.setData(packageOf(OtherAssetSpec{.classPath = classPath, .dataSize = 4'000'000}));
            QVERIFY(buffer.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
            QVERIFY(readAsset(buffer, {}).diagnostics.empty());
            QVERIFY(buffer.bytesRead() <= 16'384);
        }
    }
};

PROPSCOPE_SUITE(AssetReaderTest)

} // namespace propscope::test

#include "AssetReaderTest.moc"
