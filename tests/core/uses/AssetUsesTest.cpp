#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/uses/UseIndex.h"
#include "tests/core/uses/LampProject.h"
#include "tests/support/Suite.h"

namespace propscope::test {

/// The rarer places in assets that name a member.
class AssetUsesTest : public QObject {
    Q_OBJECT

    static LiteralFile asset(const std::string& name, const auto& spec, EngineVersion release = kUsualRelease)
    {
        return {"Content/" + name + ".uasset", packageOf(spec, formatOf(release)).toStdString()};
    }

    static UseIndexPtr indexWith(std::vector<LiteralFile> files)
    {
        files.push_back(lampProject().front());
        return indexOf(files);
    }

    static std::string usesBesideValues(const UseIndex& index)
    {
        std::vector<std::string> uses;
        for (const LinkedUse* use : index.all()) {
            if ((*use)->kind != UseKind::Value && use->match != Match::None)
                uses.push_back(concat(useKindId((*use)->kind), " ", (*use)->place, " ", use->subject()));
        }
        return joined(uses, "; ");
    }

    static std::string findings(const UseIndex& index)
    {
        std::vector<std::string> found;
        for (const Problem& problem : runUseChecks(index))
            found.push_back(concat(problem.id, " ", problem.subject));
        return joined(found, "; ");
    }

private slots:
    void readsPinsThatAreExports()
    {
        const GraphSpec graph{
            .nodes = {{.kind = "VariableGet", .member = "Glow", .pins = {{.name = "Glow", .isOutput = true}}},
                      {.kind = "MakeStruct", .structType = "/Script/G.Flicker", .pins = {{"Rate"}, {"Depth"}}}},
            .links = {{0, "Glow", 1, "Rate"}}};
        const BlueprintSpec lamp{.name = "BP_Lamp", .parent = "/Script/G.Lamp", .graphs = {graph}};
        for (const EngineVersion release : {EngineVersion{4, 8}, {4, 12}}) {
            const UseIndexPtr index = indexWith({asset("BP_Lamp", lamp, release)});
            QCOMPARE(usesBesideValues(*index), "get EventGraph ALamp::Glow; pin EventGraph FFlicker::Rate");
            QVERIFY(index->isComplete());
        }
    }

    void readsAnimationBindings()
    {
        const BlueprintSpec lamp{
            .name = "BP_Lamp", .parent = "/Script/G.Lamp", .animationBindings = {{"Flicker", "Rate"}}};
        for (const EngineVersion release : {EngineVersion{4, 27}, {5, 6}})
            QCOMPARE(usesBesideValues(*indexWith({asset("BP_Lamp", lamp, release)})),
                     "binding AnimGraph ALamp::Flicker.Rate");
    }

    void bindsAnActorSequenceToItsOwnBlueprint()
    {
        const SequenceSpec sway{"Sway",
                                {{"Self", "/Script/Engine.Actor", {"Glow"}},
                                 {"Wick", "/Script/Engine.ActorComponent", {"Length", "Width"}, {}, "Self"}}};
        const BlueprintSpec lamp{.name = "BP_Lamp",
                                 .parent = "/Script/G.Lamp",
                                 .components = {{"Wick", "/Script/G.Wick"}},
                                 .actorSequences = {sway}};
        const UseIndexPtr index = indexWith({asset("BP_Lamp", lamp)});
        QCOMPARE(usesBesideValues(*index), "track Sway ALamp::Glow; track Sway UWick::Length");
        QCOMPARE(findings(*index), "dead-track UWick::Width");
    }

    void bindsASpawnableToItsTemplate()
    {
        const SequenceSpec dusk{"Dusk",
                                {{"Lamp", "/Script/Engine.Actor", {"Glow", "Smoke"}, {}, {}, "/Script/G.Lamp"}}};
        for (const EngineVersion release : {EngineVersion{4, 27}, {5, 4}, {5, 6}}) {
            const UseIndexPtr index = indexWith({asset("Dusk", dusk, release)});
            QCOMPARE(usesBesideValues(*index), "track Dusk ALamp::Glow");
            QCOMPARE(findings(*index), "dead-track ALamp::Smoke");
        }
    }

    void findsAPlacedActorsComponentInItsMap()
    {
        const SequenceSpec dusk{"Dusk",
                                {{"Pier", "/Script/G.Lamp", {}, "/Game/Port.Port:PersistentLevel.Lamp_1"},
                                 {"Wick", "/Script/G.Wick", {"Length", "Width"}, {}, "Pier"}}};
        const MapSpec port{"/Game/Port",
                           {{{"Lamp_1", "/Script/G.Lamp"}, "Pier", {{"Wick", "/Script/G.Wick"}}},
                            {{"Lamp_2", "/Script/G.Lamp"}, "Quay", {{"Wick", "/Script/Engine.SceneComponent"}}}}};
        for (const EngineVersion release : {EngineVersion{4, 27}, {5, 6}}) {
            QCOMPARE(findings(*indexWith({asset("Dusk", dusk, release)})), "");
            QCOMPARE(findings(*indexWith({asset("Dusk", dusk, release), asset("Port", port, release)})),
                     "dead-track UWick::Width");
        }
    }

    void findsOrphansInsideTheProjectsStructs()
    {
        const ValueSpecs members{floatValue("Rate", 1), floatValue("Phase", 2)};
        const auto lampWith = [&members](const char* property) {
            return asset("BP_Lamp", BlueprintSpec{.name = "BP_Lamp",
                                                  .parent = "/Script/G.Lamp",
                                                  .defaults = {structValue(property, "Flicker", members)}});
        };
        QCOMPARE(findings(*indexWith({lampWith("Flicker")})), "orphan-value FFlicker::Phase");
        QCOMPARE(findings(*indexWith({lampWith("Unlisted")})), "");
        const LiteralFile converter{"Source/G/Traits.h", "template<> struct TStructOpsTypeTraits<FFlicker> : Base { "
                                                         "enum { WithSerializer = true }; };"};
        QCOMPARE(findings(*indexWith({lampWith("Flicker"), converter})), "");
    }
};

PROPSCOPE_SUITE(AssetUsesTest)

} // namespace propscope::test

#include "AssetUsesTest.moc"
