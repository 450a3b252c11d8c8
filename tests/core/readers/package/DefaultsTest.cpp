#include "core/model/Defaults.h"
#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/support/TestReports.h"
#include "tests/support/packages/Outline.h"
#include "tests/support/packages/PackageWriter.h"

namespace propscope::test {
namespace {

ValueSpec rawValue(const std::vector<Text>& type, const std::function<QByteArray(PackageWriter&)>& bytes)
{
    return [=](PackageWriter& package) { return package.tag("Stored", type, bytes(package)); };
}

QString shownDefault(const ValueSpec& value, EngineVersion release)
{
    const FileContents contents = contentsOfPackage(packageOf(BlueprintSpec{.defaults = {value}}, formatOf(release)));
    return toQString(contents.types.at(0).defaults.front().values.front().toString());
}

ProjectPtr familyOfBlueprints()
{
    const BlueprintSpec base{.name = "BP_Base",
                             .components = {{.name = "Hull", .values = {boolValue("bReplicates", true)}}},
                             .defaults = {boolValue("bReplicates", true), vectorValue("Pivot", 1, 2, 3)}};
    const BlueprintSpec child{.name = "BP_Child",
                              .parent = "/Game/BP_Base.BP_Base_C",
                              .overrides = {{.name = "Hull", .values = {boolValue("bReplicates", false)}}},
                              .subobjects = {{.name = "Root0", .values = {intValue("Depth", 4)}}}};
    return projectOf({{"BP_Base.uasset", packageOf(base).toStdString()},
                      {"BP_Child.uasset", packageOf(child, formatOf({4, 20})).toStdString()},
                      {"BP_Old.uasset", packageOf(RedirectorSpec{"BP_Old", "/Game/BP_Base.BP_Base"}).toStdString()}});
}

} // namespace

class DefaultsTest : public QObject {
    Q_OBJECT

private slots:
    void decodesValues_data()
    {
        QTest::addColumn<EngineVersion>("release");
        for (const EngineVersion release : {EngineVersion{4, 15}, {4, 20}, {5, 0}, {5, 1}, {5, 4}, {5, 8}})
            QTest::newRow(release.toString().c_str()) << release;
    }
    void decodesValues()
    {
        QFETCH(EngineVersion, release);
        const auto shown = [release](const ValueSpec& value) { return shownDefault(value, release); };
        QCOMPARE(shown(floatValue("Stored", 0.1F)), "0.1");
        QCOMPARE(shown(boolValue("Stored", false)), "false");
        QCOMPARE(shown(enumValue("Stored", "EMode", "EMode::Fast")), "EMode::Fast");
        QCOMPARE(shown(stringValue("Stored", "Größe 灯")), QString::fromUtf8("\"Größe 灯\""));
        QCOMPARE(shown(objectValue("Stored", "/Game/T_Sky.T_Sky")), "/Game/T_Sky.T_Sky");
        QCOMPARE(shown(softValue("Stored", "/Game/Map.Map:PersistentLevel.Lamp")),
                 "/Game/Map.Map:PersistentLevel.Lamp");
        QCOMPARE(shown(structsValue("Stored", "Wick", {{intValue("Length", 2), vectorValue("Tip", 1, 2, 3.5)}, {}})),
                 "[(Length=2, Tip=(X=1, Y=2, Z=3.5)), ()]");
        QCOMPARE(shown(rawValue({"StructProperty", "Color"}, [](PackageWriter&) { return QByteArray("\1\2\3\4"); })),
                 "(R=3, G=2, B=1, A=4)");
        const auto removedAndAdded = [](PackageWriter& package) {
            QByteArray bytes = wordOf(1) + package.name("Old") + wordOf(1);
            return bytes + package.name("New") + wordOf(7);
        };
        QCOMPARE(shown(rawValue({"MapProperty", "NameProperty", "IntProperty"}, removedAndAdded)),
                 "[-\"Old\", \"New\": 7]");
    }

    void findsTheLayoutOfAContainerThatDoesNotNameIt()
    {
        const auto vectors = [](PackageWriter& package) {
            return wordOf(0) + wordOf(1) + package.name("EMode::Fast") + package.reals(std::array{1.0, 2.0, 3.0});
        };
        QCOMPARE(shownDefault(rawValue({"MapProperty", "ByteProperty", "StructProperty"}, vectors), {5, 1}),
                 "[EMode::Fast: (X=1, Y=2, Z=3)]");
    }

    void readsAStructOfFloatsAmongDoubles()
    {
        const auto angles = [](PackageWriter&) { return bytesOf(1.0F) + bytesOf(2.0F) + bytesOf(3.0F); };
        QCOMPARE(shownDefault(rawValue({"StructProperty", "Rotator3f"}, angles), kUsualRelease),
                 "(Pitch=1, Yaw=2, Roll=3)");
    }

    void showsTypeAndSizeOfWhatCannotBeDecoded()
    {
        const auto shown = [](const std::vector<Text>& type, const QByteArray& bytes) {
            return shownDefault(rawValue(type, [bytes](PackageWriter&) { return bytes; }), kUsualRelease);
        };
        QCOMPARE(shown({"StructProperty", "FontData"}, "12345"), "<FontData, 5 B>");
        QCOMPARE(shown({"FloatProperty"}, "123456"), "<FloatProperty, 6 B>");
        QCOMPARE(shown({"ArrayProperty", "IntProperty"}, wordOf(0x7FFFFFFF)), "<ArrayProperty, 4 B>");
    }

    void findsTheNearestStoredDefault_data()
    {
        QTest::addColumn<bool>("isReopened");
        QTest::newRow("assets") << false;
        QTest::newRow("saved report") << true;
    }
    void findsTheNearestStoredDefault()
    {
        QFETCH(bool, isReopened);
        const ProjectPtr project = isReopened ? reopened(reportOf(*familyOfBlueprints())) : familyOfBlueprints();
        const Type& base = *project->findType("BP_Base");
        const Type& child = *project->findType("BP_Child");
        QCOMPARE(storedDefault(child, "breplicates").setIn, &base);
        QCOMPARE(storedDefault(child, "Pivot").value->toString(), "(X=1, Y=2, Z=3)");
        QVERIFY(storedDefault(base, "bReplicates", "Hull").value->isTrue());
        QVERIFY(!storedDefault(child, "bReplicates", "Hull").value->isTrue());
        QCOMPARE(storedDefault(child, "Depth", "Root0").value->text, "4");
        QVERIFY(!storedDefault(child, "Depth").value && !storedDefault(child, "Depth").unread);
        const auto old = std::ranges::find(project->files(), "BP_Old.uasset", &SourceFile::path);
        QCOMPARE(old->contents->asset.redirectors.front().target, "/Game/BP_Base.BP_Base");
    }

    void saysWhenDefaultsWereNotRead()
    {
        const ProjectPtr project =
            projectOf({{"BP_Test.uasset", packageOf(BlueprintSpec{.compiled = false}).toStdString()}});
        const Type* blueprint = project->findType("BP_Test");
        QCOMPARE(storedDefault(*blueprint, "bReplicates").unread, blueprint);
    }

    void notesTheReleaseThatSavedAPackage()
    {
        for (const EngineVersion release : {EngineVersion{4, 8}, {4, 24}, {4, 27}, {5, 4}, {5, 6}, {5, 8}})
            QVERIFY(contentsOfPackage(packageOf(OtherAssetSpec(), formatOf(release))).asset.savedBy == release);
        PackageFormat sourceBuild = formatOf({5, 4});
        sourceBuild.savedBy = {};
        QVERIFY(contentsOfPackage(packageOf(OtherAssetSpec(), sourceBuild)).asset.savedBy == EngineVersion(5, 4));
    }

    void reportsAPackageWhoseEndWasZeroed()
    {
        const QByteArray whole = packageOf(sampleBlueprint());
        for (qsizetype kept = 40; kept < whole.size(); kept += 97) {
            QCOMPARE(outlineOf(contentsOfPackage(whole.first(kept) + zeros(whole.size() - kept))),
                     QStringList{"warning package-damaged"});
        }
    }
};

PROPSCOPE_SUITE(DefaultsTest)

} // namespace propscope::test

#include "DefaultsTest.moc"
