#include "core/readers/package/uses/NodeUses.h"
#include "core/readers/package/uses/Pins.h"

namespace propscope::asset {
namespace {

constexpr Text kNodePrefix = "K2Node_";

class GraphReader {
public:
    GraphReader(Reading& reading, const Export& graph)
        : m_reading(reading),
          m_graph{.name = graph.name.keptIn(reading.contents.pool), .blueprint = reading.blueprintOf(graph)}
    {
    }

    Graph read(const Tags& tags, Ref self)
    {
        std::set<Ref> seen;
        for (const Ref node : tags.refs("Nodes")) {
            const Export* object = m_reading.package.exportOf(node);
            if (object && object->outer == self && seen.insert(node).second)
                readNode(*object);
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node)
            m_nodes[node].pins = linkPins(node);
        m_graph.nodes = m_reading.contents.pool.keep(m_nodes);
        return m_graph;
    }

private:
    void readNode(const Export& object)
    {
        const std::optional<Object> saved = m_reading.open(object);
        if (!saved)
            return;
        const Tags& tags = saved->tags;
        const bool isScriptNode = object.className.starts_with(kNodePrefix);
        GraphNode node{.name = object.name.keptIn(m_reading.contents.pool),
                       .kind = m_reading.keep(object.className.substr(isScriptNode ? kNodePrefix.size() : 0)),
                       .component = m_reading.keep(tags.name("ComponentPropertyName")),
                       .structType = m_reading.typeName(tags.ref("StructType")),
                       .x = tags.integer("NodePosX"),
                       .y = tags.integer("NodePosY"),
                       .isDisabled = tags.name("EnabledState").ends_with("Disabled")};
        if (node.kind != "FunctionEntry" && node.kind != "FunctionResult" && node.kind != "CustomEvent")
            node.member = memberOf(tags);

        std::optional<std::vector<SavedPin>> pins = readPins(m_reading, *saved);
        if (!pins && isScriptNode)
            m_reading.noteDamage(object);
        m_pins.push_back(std::move(pins).value_or(std::vector<SavedPin>()));
        for (std::uint32_t pin = 0; const SavedPin& own : m_pins.back())
            m_places.emplace(own.id, PinLink{static_cast<std::uint32_t>(m_nodes.size()), pin++});
        m_nodes.push_back(node);
    }

    NodeMember memberOf(const Tags& node)
    {
        for (const Text key : {"VariableReference", "FunctionReference", "DelegateReference", "EventReference"}) {
            // A bound event has an EventReference too, to the delegate's signature.
            if (node.find(key) && !node.find("DelegatePropertyName"))
                return referenceIn(node.members(key), key == "FunctionReference" || key == "EventReference");
        }
        const auto named = [&](Text owner, Text nameKey, bool isFunction) {
            return NodeMember{.owner = owner, .name = m_reading.keep(node.name(nameKey)), .isFunction = isFunction};
        };
        if (node.find("DelegatePropertyName"))
            return named(m_reading.typeName(node.ref("DelegateOwnerClass")), "DelegatePropertyName", false);
        if (node.find("ProxyFactoryFunctionName"))
            return named(m_reading.typeName(node.ref("ProxyFactoryClass")), "ProxyFactoryFunctionName", true);
        if (node.find("SelectedFunctionName"))
            return named(m_graph.blueprint, "SelectedFunctionName", true);
        if (const Tag* path = node.find("Path"); path && node.find("TextPath"))
            return {
                .owner = m_graph.blueprint, .name = m_reading.dottedPath(m_reading.values.read(*path)), .isSelf = true};
        return {};
    }

    NodeMember referenceIn(const Tags& reference, bool isFunction)
    {
        // Old packages have the second name.
        const Ref parent = reference.ref(reference.find("MemberParent") ? "MemberParent" : "MemberParentClass");
        const bool isSelf = reference.flag("bSelfContext");
        return {.owner = isSelf ? m_graph.blueprint : m_reading.typeName(parent),
                .name = m_reading.keep(reference.name("MemberName")),
                .guid = reference.guid("MemberGuid"),
                .isSelf = isSelf,
                .isLocal = !reference.string("MemberScope").empty(),
                .isFunction = isFunction};
    }

    std::span<const GraphPin> linkPins(std::size_t node)
    {
        std::vector<GraphPin> pins;
        for (const SavedPin& saved : m_pins[node]) {
            std::vector<PinLink> links;
            for (const PinId& id : saved.links) {
                if (const auto place = m_places.find(id); place != m_places.end())
                    links.push_back(place->second);
            }
            GraphPin& pin = pins.emplace_back(saved.pin);
            pin.links = m_reading.contents.pool.keep(links);
            const auto parent = saved.parent ? m_places.find(*saved.parent) : m_places.end();
            // A part's name extends its parent's, so no chain of parents is a circle.
            if (parent != m_places.end() && parent->second.node == node &&
                m_pins[node][parent->second.pin].pin.name.size() < pin.name.size())
                pin.parent = parent->second.pin;
        }
        return m_reading.contents.pool.keep(pins);
    }

    Reading& m_reading;
    Graph m_graph;
    std::vector<GraphNode> m_nodes;
    /// Beside m_nodes.
    std::vector<std::vector<SavedPin>> m_pins;
    std::map<PinId, PinLink> m_places;
};

} // namespace

void readGraphs(Reading& reading)
{
    std::set<Ref> scriptGraphs;
    for (const Export& object : reading.package.exports()) {
        if (object.className.starts_with(kNodePrefix))
            scriptGraphs.insert(object.outer);
    }
    std::vector<Graph> graphs;
    for (const Ref graph : scriptGraphs) {
        if (const std::optional<Object> object = reading.open(graph))
            graphs.push_back(GraphReader(reading, *reading.package.exportOf(graph)).read(object->tags, graph));
    }
    reading.contents.graphs = reading.contents.pool.keep(graphs);
    for (const Graph& graph : reading.contents.graphs)
        addNodeUses(graph, reading.contents);
}

} // namespace propscope::asset
