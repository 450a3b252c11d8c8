#include "core/targeting/NodeSketch.h"

#include "core/targeting/text/Numbers.h"

#include <set>

namespace propscope::targeting {
namespace {

constexpr std::size_t kMostBoxes = 10;

std::string typedValues(const GraphNode& node)
{
    std::vector<std::string> values;
    for (const GraphPin& pin : node.pins) {
        if (pin.isOutput || pin.isHidden || !pin.links.empty() || pin.literal.empty() || pin.literal == "None")
            continue;
        const std::vector<double> numbers = numbersOnPin(pin);
        if (numbers.size() == 1 && numbers.front() != 0)
            values.push_back(concat(pin.name, " = ", shortNumber(numbers.front(), 3)));
        else if (pin.name.ends_with("LocationType") || pin.name.ends_with("SocketName"))
            values.emplace_back(pin.literal);
    }
    return joined(values, ", ");
}

class Sketcher {
public:
    explicit Sketcher(const GraphStruct& value) : m_value(value)
    {
        for (const Field field : value.deadFields())
            m_deadPins.insert(value.source(field).pins.begin(), value.source(field).pins.end());
    }

    NodeSketch draw()
    {
        boxOf(*m_value.node);
        for (std::size_t box = 0; box < m_nodes.size(); ++box)
            addWiresInto(box);
        markLive();
        if (m_value.consumer && m_value.consumer != m_value.node) {
            m_sketch.wires.push_back({0, m_sketch.boxes.size(), std::string(m_value.consumerPin->name)});
            m_sketch.boxes.push_back({nodeTitle(*m_value.consumer)});
        }
        layOut();
        return std::move(m_sketch);
    }

private:
    std::size_t boxOf(const GraphNode& node)
    {
        const auto box = static_cast<std::size_t>(std::ranges::find(m_nodes, &node) - m_nodes.begin());
        if (box == m_nodes.size() && box < kMostBoxes) {
            m_sketch.boxes.push_back({.title = nodeTitle(node), .detail = typedValues(node), .isDead = box > 0});
            m_nodes.push_back(&node);
        }
        return box;
    }

    void addWiresInto(std::size_t box)
    {
        const GraphNode& node = *m_nodes[box];
        // Where the struct is a split pin, the node's other inputs are no part of it.
        const Text prefix = &node == m_value.consumer ? m_value.consumerPin->name : Text();
        for (const GraphPin& pin : node.pins) {
            if (pin.isOutput || pin.links.empty() || pin.category == "exec" || !pin.name.starts_with(prefix))
                continue;
            const bool isDead = m_deadPins.contains(&pin);
            const std::size_t from = boxOf(m_value.graph->nodeAt(pin.links.front()));
            const auto isSame = [&](const NodeSketch::Wire& wire) {
                return wire.from == from && wire.to == box && wire.isDead == isDead;
            };
            if (from < kMostBoxes && std::ranges::none_of(m_sketch.wires, isSame))
                m_sketch.wires.push_back({from, box, std::string(isDead ? pin.name : Text()), isDead});
        }
    }

    /// A node is live if some way from it to the struct avoids the dead pins.
    void markLive()
    {
        for (std::size_t round = 0; round < kMostBoxes; ++round) {
            for (const NodeSketch::Wire& wire : m_sketch.wires)
                m_sketch.boxes[wire.from].isDead &= wire.isDead || m_sketch.boxes[wire.to].isDead;
        }
        for (NodeSketch::Wire& wire : m_sketch.wires)
            wire.isDead |= m_sketch.boxes[wire.to].isDead;
    }

    /// Each box stands as low as the boxes that it feeds allow. Dead ones keep to the right of the live ones.
    void layOut()
    {
        std::vector<int> heights(m_sketch.boxes.size());
        for (std::size_t round = 0; round < heights.size(); ++round) {
            for (const NodeSketch::Wire& wire : m_sketch.wires)
                heights[wire.from] =
                    std::min(std::max(heights[wire.from], heights[wire.to] + 1), static_cast<int>(kMostBoxes));
        }
        const int top = std::ranges::max(heights);
        std::set<std::pair<int, int>> taken;
        for (const bool isDead : {false, true}) {
            for (std::size_t at = 0; at < heights.size(); ++at) {
                NodeSketch::Box& box = m_sketch.boxes[at];
                if (box.isDead != isDead)
                    continue;
                box.row = top - heights[at];
                box.lane = isDead ? 1 : 0;
                while (!taken.insert({box.row, box.lane}).second)
                    ++box.lane;
            }
        }
    }

    const GraphStruct& m_value;
    std::set<const GraphPin*> m_deadPins;
    /// Beside the sketch's boxes.
    std::vector<const GraphNode*> m_nodes;
    NodeSketch m_sketch;
};

} // namespace

NodeSketch sketchOf(const GraphStruct& value)
{
    return Sketcher(value).draw();
}

std::string nodeTitle(const GraphNode& node)
{
    // The editor's own English titles, which people look for in the graph.
    static constexpr std::pair<Text, Text> verbs[] = {{"VariableGet", "Get "},
                                                      {"VariableSet", "Set "},
                                                      {"MakeStruct", "Make "},
                                                      {"BreakStruct", "Break "},
                                                      {"SetFieldsInStruct", "Set members in "}};
    Text name = node.structType.empty() ? node.member.name : node.structType.substr(node.structType.rfind('.') + 1);
    if (name.ends_with("GameplayAbilityTargetingLocationInfo"))
        name = "LocationInfo";
    for (const auto& [kind, verb] : verbs) {
        if (node.kind == kind)
            return concat(verb, name);
    }
    return std::string(node.kind == "Knot" ? "Reroute" : name.empty() ? node.kind : name);
}

} // namespace propscope::targeting
