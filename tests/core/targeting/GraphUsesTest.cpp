#include "core/base/QtText.h"
#include "core/checks/Checks.h"
#include "core/targeting/Presets.h"
#include "core/targeting/Uses.h"
#include "tests/core/targeting/GraphSamples.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class GraphUsesTest : public QObject {
    Q_OBJECT

    /// Only what does not point into the project may be read.
    static std::vector<targeting::Use> usesIn(const GraphSpec& graph)
    {
        const UseIndexPtr index = indexOfGraph(graph);
        return targeting::findUses(index->project(), index.get());
    }

    static QString findingsIn(const GraphSpec& graph)
    {
        QString text;
        const UseIndexPtr index = indexOfGraph(graph);
        for (const Problem& finding : runUseChecks(*index)) {
            if (finding.id == "dead-literal-transform")
                text += toQString(concat(severityId(finding.severity), ": ", finding.message.english(), "\n"));
        }
        return text;
    }

    static NodeSpec setMembersNode(PinSpec member)
    {
        return {.kind = "SetFieldsInStruct",
                .structType = kLocationInfo,
                .pins = {{"StructRef", kLocationInfo}, std::move(member), outputPin("StructOut", kLocationInfo)}};
    }

private slots:
    void followsTheWireAndNotTheStaleLiteral()
    {
        const QString findings = findingsIn(rebuiltWithOffset());
        QVERIFY2(findings.startsWith("warning: EventGraph sets LiteralTransform"), qPrintable(findings));
        QVERIFY(findings.contains("ActorTransform") && findings.contains("Get Actor Location"));
        QCOMPARE(findings.count('\n'), 1);
    }

    void acceptsTheMendedGraph()
    {
        GraphSpec graph = rebuiltWithOffset();
        std::erase_if(graph.links, [](const LinkSpec& link) { return link.toPin == "LocationType"; });
        QCOMPARE(findingsIn(graph), "");
    }

    void acceptsMembersThatArePassedOn()
    {
        GraphSpec graph = rebuiltWithOffset();
        graph.links.pop_back();
        QCOMPARE(findingsIn(graph), "");
    }

    void staysSilentWhereTheTypeIsNotKnown()
    {
        GraphSpec graph = rebuiltWithOffset();
        graph.nodes[0] = {.kind = "VariableGet", .member = "Kept", .pins = {outputPin("ReturnValue", kLocationInfo)}};
        QCOMPARE(findingsIn(graph), "");
        QVERIFY(!usesIn(graph).at(0).scene);
    }

    void judgesOnlyTheEndOfAFlow()
    {
        GraphSpec graph{
            .nodes = {actorMakerNode(),
                      {.kind = "Knot", .pins = {{"InputPin", kLocationInfo}, outputPin("OutputPin", kLocationInfo)}},
                      setMembersNode({.name = "LiteralTransform", .literal = "0,0,50|0,0,0|1,1,1"})},
            .links = {{0, "ReturnValue", 1, "InputPin"}, {1, "OutputPin", 2, "StructRef"}}};
        QVERIFY(findingsIn(graph).contains("Set Members"));
        graph.nodes.push_back(setMembersNode({.name = "LocationType", .literal = "LiteralTransform"}));
        graph.links.push_back({2, "StructOut", 3, "StructRef"});
        QCOMPARE(findingsIn(graph), "");
        QCOMPARE(usesIn(graph).at(0).scene.value_or(targeting::Scene()).literalTransform.location.z, 50);
    }

    void readsASplitPin()
    {
        NodeSpec node = consumerNode();
        node.pins.push_back({.name = "Start_LocationType", .literal = "SocketTransform", .parent = "Start"});
        node.pins.push_back({.name = "Start_SourceSocketName", .literal = "Barrel", .parent = "Start"});
        node.pins.push_back({.name = "Start_LiteralTransform", .literal = "0,0,0|0,0,0|1,1,1", .parent = "Start"});
        QCOMPARE(findingsIn({.nodes = {node}}), "");
        QCOMPARE(usesIn({.nodes = {node}}).at(0).scene.value_or(targeting::Scene()).sourceSocketName, "Barrel");
        node.pins.back().literal = "0,0,0|0,90,0|1,1,1";
        QVERIFY(findingsIn({.nodes = {node}}).contains("Get Socket Location"));
    }

    void endsOnALoop()
    {
        const GraphSpec graph{.nodes = {setMembersNode({"SourceActor"}), setMembersNode({"SourceActor"}),
                                        setMembersNode({"SourceActor"})},
                              .links = {{0, "StructOut", 1, "StructRef"},
                                        {1, "StructOut", 0, "StructRef"},
                                        {1, "StructOut", 2, "StructRef"}}};
        QCOMPARE(usesIn(graph).size(), 1U);
    }

    void drawsTheNodesAndGivesTheStruct()
    {
        const std::vector<targeting::Use> uses = usesIn(rebuiltWithOffset());
        QCOMPARE(uses.size(), 1U);
        QCOMPARE(uses[0].code, "Start of Aim");
        QStringList boxes;
        const targeting::NodeSketch sketch = uses[0].sketch.value_or(targeting::NodeSketch());
        for (const auto& box : sketch.boxes)
            boxes += toQString(
                concat(std::to_string(box.row), " ", box.title, box.isDead ? concat(" dead: ", box.detail) : ""));
        boxes.sort();
        QCOMPARE(boxes, QStringList({"0 MakeTargetLocationInfoFromOwnerActor", "1 Break LocationInfo",
                                     "1 Scale dead: B = 200", "2 Make LocationInfo", "3 Aim"}));
        const targeting::Scene scene = uses[0].scene.value_or(targeting::Scene());
        QCOMPARE(scene.locationType, targeting::LocationType::Actor);
        QCOMPARE(joined(sampledParts(scene), " "), "LiteralTransform SourceActor");
    }
};

PROPSCOPE_SUITE(GraphUsesTest)

} // namespace propscope::test

#include "GraphUsesTest.moc"
