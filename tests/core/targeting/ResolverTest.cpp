#include "core/targeting/Presets.h"
#include "core/targeting/SceneFixes.h"
#include "core/targeting/TargetData.h"
#include "tests/core/targeting/Closeness.h"
#include "tests/support/Suite.h"

namespace propscope::test {

using namespace targeting;

class ResolverTest : public QObject {
    Q_OBJECT

    static Scene character(const std::string& name)
    {
        const Mesh mesh{.bones = {{"hand_r", {{20, 10, 140}, {0, 0, 90}}}},
                        .sockets = {{"Muzzle", {{5, 10, 0}, {30, 0, 0}}, "hand_r"}, {"Sheath", {{9, 9, 9}}, "hip"}}};
        return {.locationType = LocationType::Socket,
                .sourceComponent = Component{{{1000, 2000, 100}, {0, 90, 0}}, {{0, 0, -90}, {0, -90, 0}}, mesh},
                .sourceSocketName = name};
    }

    static QStringList stepIds(const Resolution& resolution)
    {
        QStringList ids;
        for (const ResolverStep& step : resolution.steps)
            ids.append(step.step.message.id());
        return ids;
    }

private slots:
    void fallsBackToTheComponent_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("lastStep");
        QTest::newRow("empty") << "" << "no-socket-name";
        QTest::newRow("None") << "None" << "no-socket-name";
        QTest::newRow("unknown") << "Antenna" << "unknown-socket";
        QTest::newRow("misspelt") << "Nozzle" << "misspelt-socket";
        QTest::newRow("bone missing") << "Sheath" << "missing-bone";
    }

    void fallsBackToTheComponent()
    {
        QFETCH(const QString, name);
        const Resolution resolution = resolve(character(name.toStdString()));
        COMPARE_TRANSFORM(resolution.transform, {1000, 2000, 10});
        QTEST(stepIds(resolution).back(), "lastStep");
    }

    void findsABone() { COMPARE_TRANSFORM(resolve(character("hand_r")).transform, {1020, 2010, 150}, {0, 0, 90}); }

    void followsASocketThroughItsBone()
    {
        const Resolution resolution = resolve(character("muzzle"));
        COMPARE_TRANSFORM(resolution.transform, {1025, 2010, 140}, {0, 30, 90});
        QVERIFY(isClose(resolution.transform.rotation, {0.683013, -0.683013, -0.183013, 0.183013}));
        QCOMPARE(stepIds(resolution).join(' '),
                 "socket-branch owner-link component-link name-case bone-link socket-link");
        COMPARE_TRANSFORM(resolution.chain().at(2).world, {1020, 2010, 150}, {0, 0, 90});
        QVERIFY(resolution.sent == std::vector({Field::LocationType, Field::SourceComponent, Field::SourceSocketName}));
    }

    void aSocketWinsOverABone()
    {
        Scene scene = character("Muzzle");
        scene.sourceComponent->mesh.bones.push_back({"muzzle"});
        COMPARE_TRANSFORM(resolve(scene).transform, {1025, 2010, 140}, {0, 30, 90});
    }

    void appliesAStaticSocketToTheComponent()
    {
        Scene scene = character("Top");
        scene.sourceComponent = {{{100, 200, 300}, {10, 20, 30}, Vector(2)}, {}, {.sockets = {{"Top", {{50, 0, 10}}}}}};
        COMPARE_TRANSFORM(resolve(scene).transform, {186.295167, 242.050650, 334.422188}, {10, 20, 30}, Vector(2));
    }

    void keepsTheEnginesBracketsUnderUnevenScale()
    {
        Scene scene = character("Tip");
        scene.sourceComponent = {
            {.scale = {2, 1, 1}}, {}, {{}, {{"arm", {.rotation = {0, 90, 0}}}}, {{"Tip", {{10, 0, 0}}, "arm"}}}};
        COMPARE_TRANSFORM(resolve(scene).transform, {0, 20, 0}, {0, 90, 0}, {2, 1, 1});
    }

    void aNullSourceGivesTheIdentityAndNotTheLiteral()
    {
        for (const LocationType type : {LocationType::Actor, LocationType::Socket}) {
            const Resolution resolution = resolve({type, {{5, 5, 5}}});
            COMPARE_TRANSFORM(resolution.transform, Vector(0));
            QVERIFY(resolution.outcome == Outcome::Failed);
            QVERIFY(resolution.findIgnored(Field::LiteralTransform)->reason.outcome == Outcome::Caution);
        }
    }

    void anActorsLiteralIsNeitherUsedNorSent()
    {
        const Resolution resolution = resolve({LocationType::Actor, {{0, 0, 500}}, Placement{{1000, 2000, 100}}});
        COMPARE_TRANSFORM(resolution.transform, {1000, 2000, 100});
        QCOMPARE(resolution.ignored.size(), 1);
        QVERIFY(resolution.sent == std::vector({Field::LocationType, Field::SourceActor}));
    }

    void givesBothPoleRulesWhereTheVersionsIsUnknown()
    {
        const Scene scene{.literalTransform = {.rotation = {89.95, 30, 10}}};
        const Rotator older{90, 30, 10.024991};
        const Rotator newer{90, 19.975009, 0};
        QVERIFY(isClose(resolve(scene, {4, 27}).rotator, older) && !resolve(scene, {4, 27}).otherRotator);
        QVERIFY(isClose(resolve(scene, {5, 8}).rotator, newer) && !resolve(scene, {5, 8}).otherRotator);
        const Resolution between = resolve(scene, {5, 4});
        QVERIFY(isClose(between.rotator, older) && isClose(between.otherRotator.value(), newer));
        QCOMPARE(stepIds(between).back(), "pole-rule-unknown");
        QVERIFY(!resolve(character("Muzzle"), {5, 4}).otherRotator);
    }

    void theMakersSetWhatTheEnginesDo()
    {
        const Scene actor = presetScene(Preset::FromOwnerActor, character("Muzzle"));
        COMPARE_TRANSFORM(resolve(actor).transform, {1000, 2000, 100}, {0, 90, 0});
        QVERIFY(actor.isSet(Field::SourceAbility) && !actor.sourceComponent);
        const Scene mesh = presetScene(Preset::FromOwnerMesh, actor);
        QVERIFY(!mesh.sourceActor && resolve(mesh).outcome == Outcome::Passed);
        QVERIFY(fixesFor(actor).empty() && fixesFor(mesh).empty());
    }

    void fixesTheClassicMistakeEitherWay()
    {
        const Scene mistake = presetScene(Preset::ClassicMistake, character(""));
        QVERIFY(resolve(mistake).outcome == Outcome::Caution);
        const std::vector<SceneFix> fixes = fixesFor(mistake);
        QCOMPARE(fixes.size(), 2);
        COMPARE_TRANSFORM(resolve(fixes[0].scene).transform, {0, 0, 300});
        COMPARE_TRANSFORM(resolve(fixes[1].scene).transform, {1000, 2000, 400}, {0, 90, 0});
        QVERIFY(fixesFor(fixes[0].scene).empty());
    }

    void offersTheNameThatWasMeantOnlyIfItResolves()
    {
        QCOMPARE(fixesFor(character("Nozzle")).at(0).code, "Info.SourceSocketName = TEXT(\"Muzzle\");");
        QVERIFY(fixesFor(character("Sheeth")).empty());
    }

    void anActorArrayFacesTheFirstValidActorElsewhere()
    {
        const Targets targets{{std::nullopt, Vector(5, 0, 0), Vector(5, 100, 100)}};
        const Placement resolved{{5, 0, 0}, {0, 10, 0}, Vector(2)};
        const TargetDataHandle whole = makeHandle(HandleMaker::Actors, targets, resolved.transform());
        QCOMPARE(whole.entries.size(), 1);
        QCOMPARE(actorNumbers(whole.entries[0]), "1, 2, 3");
        COMPARE_TRANSFORM(whole.entries[0].origin, {5, 0, 0}, {45, 90, 0}, Vector(2));

        const TargetDataHandle each = makeHandle(HandleMaker::OneActorPerHandle, targets, resolved.transform());
        QCOMPARE(each.entries.size(), 3);
        QVERIFY(each.entries[0].actors.empty());
        QVERIFY(isClose(each.entries[1].origin, resolved));
        QCOMPARE(makeHandle(HandleMaker::OneActorPerHandle, {}, {}).entries.size(), 1);
    }

    void hitsIgnoreTheLocationInfo()
    {
        const TargetDataHandle hits =
            makeHandle(HandleMaker::HitResults, {{Vector(0, -50, 7)}, {0, 0, 7}}, {{900, 0, 0}});
        COMPARE_TRANSFORM(hits.entries.at(0).origin, {0, 0, 7}, {0, -90, 0});
    }

    void warnsOfTheNetworksLimits()
    {
        const auto lastNote = [](HandleMaker maker, std::size_t count) {
            return QString(makeHandle(maker, {std::vector<std::optional<Vector>>(count, Vector(1))}, {})
                               .notes.back()
                               .message.id());
        };
        QCOMPARE(lastNote(HandleMaker::Actors, 31), "handle-actors");
        QCOMPARE(lastNote(HandleMaker::Actors, 32), "handle-actor-limit");
        QCOMPARE(lastNote(HandleMaker::OneActorPerHandle, 255), "handle-each-actor");
        QCOMPARE(lastNote(HandleMaker::OneActorPerHandle, 256), "handle-entry-limit");
    }
};

PROPSCOPE_SUITE(ResolverTest)

} // namespace propscope::test

#include "ResolverTest.moc"
