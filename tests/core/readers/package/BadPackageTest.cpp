#include "core/base/QtText.h"
#include "core/readers/package/blueprint/AssetReader.h"
#include "tests/support/Suite.h"
#include "tests/support/packages/Outline.h"
#include "tests/support/packages/PackageWriter.h"

#include <QRandomGenerator>

namespace propscope::test {
namespace {

QByteArray blueprintWith(int PackageFormat::* field, int value)
{
    PackageFormat format = formatOf({5, 8});
    format.*field = value;
    return packageOf(BlueprintSpec(), format);
}

/// A struct of UE 4.17 with one property, which is export 2.
QByteArray oldStructWith(const std::string& propertyClass, int next, const QByteArray& extra)
{
    PackageWriter package(formatOf({4, 17}));
    const int type = package.addExport("/Script/Engine.UserDefinedStruct", "S_Loop");
    const int member = package.addExport("/Script/CoreUObject." + propertyClass, "Member", type);
    package.setData(type, {}, zeros(8) + wordOf(member) + zeros(8));
    package.setData(member, {}, wordOf(next) + wordOf(1) + zeros(8) + package.name("None") + extra);
    return package.finish();
}

void addSamplePackages()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::newRow("Blueprint of 4.8") << packageOf(sampleBlueprint(), formatOf({4, 8}));
    QTest::newRow("Blueprint of 5.8") << packageOf(sampleBlueprint(), formatOf({5, 8}));
    QTest::newRow("struct") << packageOf(sampleStruct(), formatOf({4, 27}));
    QTest::newRow("enum") << packageOf(sampleEnum());
    QTest::newRow("skeleton") << packageOf(sampleSkeleton());
    QTest::newRow("texture") << packageOf(OtherAssetSpec());
}

} // namespace

class BadPackageTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        PackageFormat cooked = formatOf({5, 3});
        cooked.cooked = true;
        Rig backwards = sampleSkeleton();
        backwards.bones[1].parent = 2;
        Rig infinite = sampleSkeleton();
        infinite.sockets[0].location[0] = qInf();
        const MetadataSpec repetitive(1000, {std::string(1000, 'k'), ""});

        QTest::newRow("one long name over and over")
            << packageOf(BlueprintSpec{.metadata = repetitive}) << "warning package-damaged";
        QTest::newRow("pointer") << lfsPointer() << "warning " + toQString(kLfsPointerId);
        QTest::newRow("pointer with CRLF") << lfsPointer().replace("\n", "\r\n") << "warning lfs-pointer";
        QTest::newRow("empty") << QByteArray() << "warning package-empty";
        QTest::newRow("text") << QByteArray("Hello") << "warning package-unrecognised";
        QTest::newRow("cooked") << packageOf(BlueprintSpec(), cooked) << "warning package-cooked";
        QTest::newRow("unversioned") << blueprintWith(&PackageFormat::engine4, 0) << "warning package-cooked";
        QTest::newRow("big-endian") << QByteArray("\x9E\x2A\x83\xC1") << "warning package-cooked";
        QTest::newRow("UE 4.7") << blueprintWith(&PackageFormat::engine4, 450) << "note package-too-old";
        QTest::newRow("UE 3") << blueprintWith(&PackageFormat::legacy, 868) << "note package-too-old";
        QTest::newRow("new summary") << blueprintWith(&PackageFormat::legacy, -10) << "warning package-too-new";
        QTest::newRow("new UE4 number") << blueprintWith(&PackageFormat::engine4, 523) << "warning package-too-new";
        QTest::newRow("new UE5 number") << blueprintWith(&PackageFormat::engine5, 1019) << "warning package-too-new";
        QTest::newRow("bone before its parent") << packageOf(backwards) << "warning package-damaged";
        QTest::newRow("infinite socket") << packageOf(infinite) << "warning package-damaged";
        QTest::newRow("property after itself") << oldStructWith("IntProperty", 2, {}) << "warning package-damaged";
        QTest::newRow("array of itself") << oldStructWith("ArrayProperty", 0, wordOf(2)) << "warning package-damaged";
        QTest::newRow("unknown property") << oldStructWith("OddProperty", 0, {}) << "warning package-damaged";
    }
    void namesTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(outlineOf(contentsOfPackage(bytes)), QStringList{expected});
    }

    void readsTheStructThatTheLoopsAreMadeFrom()
    {
        QCOMPARE(outlineOf(contentsOfPackage(oldStructWith("IntProperty", 0, {}))),
                 QStringList({"struct S_Loop", "variable Member: int32 []"}));
    }

    void losesOnlyTheDamagedFunction()
    {
        // Its one parameter gets a property class that no engine has.
        const BlueprintSpec blueprint{
            .variables = {{.name = "Heat"}},
            .functions = {{.name = "Ring", .parameters = {{.name = "Count", .type = {"int"}}}}, {.name = "Stop"}}};
        QByteArray bytes = packageOf(blueprint);
        const FileContents contents = contentsOfPackage(bytes.replace("IntProperty", "OddProperty"));
        QCOMPARE(contents.diagnostics.at(0).id, "export-damaged");
        const TypeDecl& type = contents.types.at(0);
        QVERIFY(type.properties.size() == 1 && type.functions.size() == 1 && type.gaps.has(Gap::Functions));
    }

    void givesBothVersionsOfATooNewPackage()
    {
        const FileContents contents = contentsOfPackage(blueprintWith(&PackageFormat::engine5, 1025));
        const std::string message = contents.diagnostics.at(0).message.english();
        QVERIFY2(message.contains("1025") && message.contains("1018"), message.c_str());
    }

    void recognisesPackagesByContent()
    {
        QVERIFY(looksLikeAsset(viewOf(packageOf(OtherAssetSpec()))));
        QVERIFY(looksLikeAsset(viewOf(lfsPointer())));
        QVERIFY(!looksLikeAsset("version 2"));
        QVERIFY(!looksLikeAsset(""));
    }

    void reportsEveryTruncation_data() { addSamplePackages(); }
    void reportsEveryTruncation()
    {
        QFETCH(QByteArray, bytes);
        const qsizetype magicSize = 4;
        for (qsizetype length = magicSize; length < bytes.size(); ++length)
            QCOMPARE(outlineOf(contentsOfPackage(bytes.first(length))), QStringList{"warning package-damaged"});
    }

    void givesTheAssetOrOneMessageAfterCorruption_data() { addSamplePackages(); }
    void givesTheAssetOrOneMessageAfterCorruption()
    {
        QFETCH(QByteArray, bytes);
        const QByteArray values[] = {wordOf(0x7FFFFFFF), wordOf(0x80000000), wordOf(-1),
                                     wordOf(0),          wordOf(1),          wordOf(9)};
        QRandomGenerator random(20);
        for (int round = 0; round < 400; ++round) {
            QByteArray changed = bytes;
            for (int changes = random.bounded(1, 4); changes > 0; --changes)
                changed.replace(random.bounded(bytes.size() - 4), 4, values[random.bounded(6)]);
            const FileContents contents = contentsOfPackage(changed);
            const bool isRefused = !contents.diagnostics.empty() && contents.diagnostics.front().id != "export-damaged";
            QVERIFY(!isRefused || outlineOf(contents).size() == 1);
        }
    }
};

PROPSCOPE_SUITE(BadPackageTest)

} // namespace propscope::test

#include "BadPackageTest.moc"
