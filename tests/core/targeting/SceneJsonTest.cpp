#include "core/targeting/SceneJson.h"
#include "app/cli/Command.h"
#include "core/base/QtText.h"
#include "core/targeting/Resolver.h"
#include "tests/core/targeting/Closeness.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace propscope::test {

using namespace targeting;

class SceneJsonTest : public QObject {
    Q_OBJECT

    struct Run {
        cli::ExitStatus status;
        QByteArray out;
        QByteArray err;
    };

    static QByteArray sample() { return readBytes(dataPath("targeting/version-1.json")); }

    static Run runResolve(const QByteArray& scene, const QStringList& options)
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("scene.json"), scene);
        QBuffer out;
        QBuffer err;
        out.open(QIODevice::WriteOnly);
        err.open(QIODevice::WriteOnly);
        const auto status = cli::runCommandLine(
            QStringList{"propscope-cli", "resolve", folder.filePath("scene.json")} + options, {out, err});
        return {status, out.data(), err.data()};
    }

private slots:
    void versionOneKeepsItsMeaning()
    {
        const Scene scene = readScene(viewOf(sample())).value();
        COMPARE_TRANSFORM(resolve(scene).transform, {1025, 2010, 140}, {0, 30, 90});
        QCOMPARE(scene.sourceComponent->mesh.findBone("hand_r")->parent, "root");
        QCOMPARE(scene.sourceComponent->mesh.findSocket("灯り")->placement.location.z, 200.25);
        QVERIFY(scene.targets == Targets({Vector(1025, 3000, 140), std::nullopt}, {0, 0, 160}));
    }

    void aLineBreakInANameStartsNoLine()
    {
        const Run ran = runResolve(R"({"locationType": "SocketTransform", "sourceSocketName": "Muz\nzle",
                                 "sourceComponent": {"sockets": {"Muz\nzle2": {}}}})",
                                   {});
        QVERIFY2(ran.out.contains("Muz zle") && !ran.out.contains("Muz\n"), ran.out.constData());
    }

    void aBoneCalledNoneIsNoBone()
    {
        const Scene scene = readScene("{\"sourceComponent\": {\"sockets\": {\"Tip\": {\"bone\": \"None\"}}}}").value();
        QCOMPARE(scene.sourceComponent->mesh.findSocket("Tip")->bone, "");
    }

    void savingLosesNothing()
    {
        QRandomGenerator random(5);
        Scene scene = readScene(viewOf(sample())).value();
        for (int i = 0; i < 50; ++i) {
            scene.literalTransform = randomPlacement(random);
            scene.sourceActor = i % 2 == 0 ? Placement() : randomPlacement(random);
            QVERIFY(readScene(writeScene(scene)).value() == scene);
        }
    }

    void encodingAndLineEndsChangeNothing()
    {
        const Scene scene = readScene(viewOf(sample())).value();
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArrayList variants{"\xEF\xBB\xBF" + sample().replace("\n", "\r\n"),
                                      utf16(QString::fromUtf8(sample()))};
        for (const QByteArray& bytes : variants) {
            QVERIFY(looksLikeScene(viewOf(bytes)));
            QVERIFY(readScene(viewOf(bytes)).value() == scene);
        }
    }

    void noPrefixPassesForAScene()
    {
        const QByteArray bytes = sample().trimmed();
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!readScene(viewOf(bytes.left(size))));
    }

    void tellsScenesFromOtherJson()
    {
        QVERIFY(looksLikeScene("{\"sourceActor\": NaN"));
        QVERIFY(
            !looksLikeScene("{\"format\": \"propscope-report\", \"version\": 1, \"types\": [{\"sourceActor\": 1}]}"));
        QVERIFY(!looksLikeScene("sourceActor"));
    }

    void namesTheFieldAtFault_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("start");
        // Apostrophes stand for quotes.
        QTest::newRow("newer") << "{'version': 2, 'novelty': 1}" << "version: the scene has version 2";
        QTest::newRow("no such version") << "{'version': 0}" << "version: there is no";
        QTest::newRow("misspelt") << "{'sourceActer': {}}" << "sourceActer: unknown field. Did you mean sourceActor?";
        QTest::newRow("unknown") << "{'sourceActor': {'skew': 1}}" << "sourceActor.skew: unknown field";
        QTest::newRow("type") << "{'locationType': 'Sideways'}" << "locationType: \"Sideways\"";
        QTest::newRow("type in the literal") << "{'literalTransform': '(LocationType=ActorTransform)'}"
                                             << "literalTransform: the text holds a LocationType";
        QTest::newRow("type value") << "{'locationType': 3}" << "locationType: \"3\"";
        QTest::newRow("NaN") << "{'sourceActor': {'scale': [1, NaN, 1]}}" << "sourceActor.scale: ";
        QTest::newRow("infinity") << "{'sourceActor': {'scale': [-Infinity, 1, 1]}}" << "sourceActor.scale: ";
        QTest::newRow("overflow") << "{'sourceActor': {'scale': [1e999, 1, 1]}}" << "sourceActor.scale";
        QTest::newRow("short") << "{'sourceActor': {'location': [1, 2]}}"
                               << "sourceActor.location: expected a list of 3";
        QTest::newRow("null number") << "{'sourceActor': {'location': [1, null, 2]}}" << "sourceActor.location[1]: ";
        QTest::newRow("zero quaternion") << "{'sourceActor': {'quaternion': [0, 0, 0, 0]}}"
                                         << "sourceActor.quaternion: a zero";
        QTest::newRow("text") << "{'sourceComponent': {'bones': {'arm': 'left'}}}"
                              << "sourceComponent.bones.arm: \"left\"";
        QTest::newRow("twice") << "{'sourceComponent': {'bones': {'arm': {}, 'Arm': {}}}}"
                               << "sourceComponent.bones.Arm is given twice";
        QTest::newRow("list") << "[]" << "This is not a scene";
    }

    void namesTheFieldAtFault()
    {
        QFETCH(QString, json);
        QFETCH(const QString, start);
        const Result<Scene> scene = readScene(json.replace('\'', '"').toStdString());
        QVERIFY(!scene);
        QVERIFY2(scene.error().translated().startsWith(start), scene.error().english().c_str());
    }

    void theCommandWritesJson()
    {
        const QJsonObject result = QJsonDocument::fromJson(runResolve(sample(), {"--format", "json"}).out).object();
        QCOMPARE(result["location"].toArray(), QJsonArray({1025, 2010, 140}));
        QCOMPARE(result["rotation"].toArray(), QJsonArray({0, 30, 90}));
        QCOMPARE(result["ignored"].toArray(), QJsonArray({"literalTransform", "sourceAbility"}));
        QCOMPARE(result["handles"][0]["entries"][0]["origin"]["rotation"].toArray(), QJsonArray({0, 90, 0}));
    }

    void theCommandTakesThePoleRuleFromTheVersion()
    {
        const QByteArray scene = "{\"literalTransform\": \"P=89.95 Y=30 R=10\"}";
        QVERIFY(runResolve(scene, {}).out.contains("Rotation    P=90 Y=19.975009 R=0\n"));
        QVERIFY(runResolve(scene, {"--engine-version", "5.3"})
                    .out.contains("P=90 Y=30 R=10.024991 or P=90 Y=19.975009 R=0"));
    }

    void theCommandKeepsNamesFromDrivingTheTerminal()
    {
        const Run run =
            runResolve("{\"locationType\": 2, \"sourceComponent\": {}, \"sourceSocketName\": \"a\\u001b[2Jb\"}", {});
        QVERIFY(run.out.contains("[2Jb") && !run.out.contains('\x1b'));
    }

    void theCommandFailsOnABadScene()
    {
        const Run run = runResolve("{\"version\": 9}", {});
        QVERIFY(run.status == cli::ExitStatus::Failed && run.out.isEmpty());
        QVERIFY(run.err.contains("scene.json: version: "));
    }
};

PROPSCOPE_SUITE(SceneJsonTest)

} // namespace propscope::test

#include "SceneJsonTest.moc"
