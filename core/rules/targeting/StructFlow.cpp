#include "core/rules/targeting/StructFlow.h"

#include "core/base/QtText.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace propscope::targeting {
namespace {

/// Reroute nodes can form a loop, and so can a damaged graph.
constexpr int kLongestFlow = 64;
constexpr Text kActorMaker = "MakeTargetLocationInfoFromOwnerActor";
constexpr Text kMeshMaker = "MakeTargetLocationInfoFromOwnerSkeletalMeshComponent";

bool isTheStruct(Text type)
{
    return type.ends_with("GameplayAbilityTargetingLocationInfo");
}

bool isMaker(const GraphNode& node)
{
    return node.member.name == kActorMaker || node.member.name == kMeshMaker;
}

bool isStructNode(const GraphNode& node, Text kind)
{
    return node.kind == kind && isTheStruct(node.structType);
}

const GraphPin* structPin(const GraphNode& node, bool isOutput)
{
    const auto found = std::ranges::find_if(node.pins, [isOutput](const GraphPin& pin) {
        return pin.isOutput == isOutput && isTheStruct(pin.type) && !pin.parent && !pin.isOrphaned;
    });
    return found == node.pins.end() ? nullptr : &*found;
}

bool isSplit(const GraphNode& node, const GraphPin& pin)
{
    return std::ranges::any_of(
        node.pins, [&](const GraphPin& other) { return other.parent && &node.pins[*other.parent] == &pin; });
}

bool hasDefaultLiteral(const GraphPin& pin, Field field)
{
    if (field != Field::LiteralTransform)
        return (pin.literal.empty() || equalsIgnoringCase(pin.literal, "None")) && pin.object.empty();
    constexpr std::size_t firstScaleOfTransform = 6;
    const std::vector<double> numbers = numbersOnPin(pin);
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        const bool isScale = pin.name.contains("_Scale") || at >= firstScaleOfTransform;
        if (numbers[at] != 0 && (!isScale || numbers[at] != 1))
            return false;
    }
    return true;
}

class StructTracer {
public:
    explicit StructTracer(const Graph& graph) : m_graph(graph) {}

    std::vector<GraphStruct> run()
    {
        std::vector<GraphStruct> found;
        for (const GraphNode& node : m_graph.nodes) {
            if (node.isDisabled)
                continue;
            if (isMaker(node) || isStructNode(node, "MakeStruct") || isStructNode(node, "SetFieldsInStruct")) {
                findConsumer(found.emplace_back(madeBy(node, 0)));
                continue;
            }
            for (const GraphPin& pin : node.pins) {
                if (pin.isOutput || !isTheStruct(pin.type) || !isSplit(node, pin))
                    continue;
                GraphStruct& value = found.emplace_back(filled(fresh(node), node, concat(pin.name, "_"), 0));
                value.consumer = &node;
                value.consumerPin = &pin;
            }
        }
        // A later node may still change the type, so only the end of each flow is judged.
        std::erase_if(found, [this](const GraphStruct& value) { return m_builtUpon.contains(value.node); });
        return found;
    }

private:
    GraphStruct fresh(const GraphNode& node) const
    {
        return {.graph = &m_graph, .node = &node, .type = LocationType::Literal};
    }

    GraphStruct untraced() const
    {
        GraphStruct value{.graph = &m_graph};
        value.sources.fill({FieldSource::Kind::Unknown});
        return value;
    }

    /// The link at the far end of a wire, past any reroute nodes.
    std::optional<PinLink> farEnd(const GraphPin& pin) const
    {
        const GraphPin* at = &pin;
        for (int length = 0; at && !at->links.empty() && length < kLongestFlow; ++length) {
            const PinLink link = at->links.front();
            if (m_graph.nodeAt(link).kind != "Knot")
                return link;
            at = m_graph.nodeAt(link).pin(pin.isOutput ? "OutputPin" : "InputPin");
        }
        return std::nullopt;
    }

    void findConsumer(GraphStruct& value) const
    {
        const GraphPin* output = structPin(*value.node, true);
        if (const auto link = output ? farEnd(*output) : std::nullopt) {
            value.consumer = &m_graph.nodeAt(*link);
            value.consumerPin = &m_graph.pinAt(*link);
        }
    }

    GraphStruct arrivingAt(const GraphPin* input, int depth)
    {
        const auto link = input ? farEnd(*input) : std::nullopt;
        return link ? builtUpon(m_graph.nodeAt(*link), depth) : untraced();
    }

    GraphStruct builtUpon(const GraphNode& node, int depth)
    {
        m_builtUpon.insert(&node);
        return madeBy(node, depth + 1);
    }

    GraphStruct madeBy(const GraphNode& node, int depth)
    {
        if (depth > kLongestFlow || node.isDisabled)
            return untraced();
        // Entered before it is worked out, so that a loop meets an untraced value.
        const auto [known, isNew] = m_made.try_emplace(&node, untraced());
        if (!isNew)
            return known->second;
        if (isMaker(node)) {
            known->second = madeByFunction(node, depth);
        } else if (isStructNode(node, "MakeStruct")) {
            known->second = filled(fresh(node), node, {}, depth);
        } else if (isStructNode(node, "SetFieldsInStruct")) {
            known->second = filled(arrivingAt(structPin(node, false), depth), node, {}, depth);
        }
        known->second.node = &node;
        return known->second;
    }

    GraphStruct madeByFunction(const GraphNode& node, int depth)
    {
        GraphStruct value = fresh(node);
        const bool isActor = node.member.name == kActorMaker;
        value.type = isActor ? LocationType::Actor : LocationType::Socket;
        for (const Field field :
             {Field::LocationType, Field::SourceAbility, isActor ? Field::SourceActor : Field::SourceComponent})
            value.source(field).kind = FieldSource::Kind::Maker;
        if (const GraphPin* socket = isActor ? nullptr : node.pin("SocketName"))
            takePin(value, Field::SourceSocketName, node, *socket, socket->name, depth);
        return value;
    }

    /// Takes the members from the node's pins, whose names start with `prefix`.
    GraphStruct filled(GraphStruct value, const GraphNode& node, Text prefix, int depth)
    {
        for (const Field field : kFields) {
            bool isFirst = true;
            for (const GraphPin& pin : node.pins) {
                const Text member = pin.name.starts_with(prefix) ? pin.name.substr(prefix.size()) : Text();
                if (pin.isOutput || pin.isOrphaned || member.substr(0, member.find('_')) != fieldName(field) ||
                    isSplit(node, pin))
                    continue;
                if (std::exchange(isFirst, false))
                    value.source(field) = {};
                takePin(value, field, node, pin, member, depth);
            }
        }
        return value;
    }

    /// The struct that a wire takes the same member from, through a Break node or a split output.
    std::optional<GraphStruct> passedOn(PinLink link, Text member, int depth)
    {
        const GraphNode& node = m_graph.nodeAt(link);
        const GraphPin& pin = m_graph.pinAt(link);
        if (isStructNode(node, "BreakStruct"))
            return pin.name == member ? std::optional(arrivingAt(structPin(node, false), depth)) : std::nullopt;
        const GraphPin* whole = structPin(node, true);
        return whole && pin.name == concat(whole->name, "_", member) ? std::optional(builtUpon(node, depth))
                                                                     : std::nullopt;
    }

    void takePin(GraphStruct& value, Field field, const GraphNode& node, const GraphPin& pin, Text member, int depth)
    {
        FieldSource& source = value.source(field);
        const std::optional<PinLink> link = farEnd(pin);
        const std::optional<GraphStruct> earlier = link ? passedOn(*link, member, depth) : std::nullopt;
        if (field == Field::LocationType)
            value.type = earlier ? earlier->type : link ? std::nullopt : locationTypeOnPin(pin);
        if (earlier && !source.isEdited())
            source = earlier->source(field);
        if (earlier || (!link && hasDefaultLiteral(pin, field)))
            return;
        if (source.node != &node)
            source = {FieldSource::Kind::Typed, &node};
        if (link)
            source.kind = FieldSource::Kind::Wired;
        source.pins.push_back(&pin);
    }

    static std::optional<LocationType> locationTypeOnPin(const GraphPin& pin)
    {
        for (const LocationType type : kLocationTypes) {
            if (pin.literal.empty() || pin.literal.ends_with(locationTypeName(type)))
                return type;
        }
        return std::nullopt;
    }

    const Graph& m_graph;
    std::map<const GraphNode*, GraphStruct> m_made;
    std::set<const GraphNode*> m_builtUpon;
};

} // namespace

std::vector<Field> GraphStruct::deadFields() const
{
    std::vector<Field> dead;
    // Set Members changes its input in place, so it counts without a consumer.
    if (!type || (!consumer && node->kind != "SetFieldsInStruct"))
        return dead;
    for (const Field field : kFields) {
        // Target actors read SourceAbility, although the resolver never does.
        if (field != Field::SourceAbility && !isUsedBy(*type, field) && source(field).isEdited())
            dead.push_back(field);
    }
    return dead;
}

std::vector<GraphStruct> findGraphStructs(const Graph& graph)
{
    return StructTracer(graph).run();
}

Message deadFieldMessage(const GraphStruct& value, Field field)
{
    return {Phrase("dead-literal-transform",
                   "%1 sets %2 on a targeting location whose LocationType is %3, which never reads it."),
            value.graph->name, fieldName(field), locationTypeName(value.type.value_or(LocationType::Literal))};
}

std::vector<Message> deadFieldSteps(const GraphStruct& value, Field field)
{
    const auto* reading =
        std::ranges::find_if(kLocationTypes, [field](LocationType type) { return isUsedBy(type, field); });
    const FieldSource& typeSource = value.source(Field::LocationType);
    std::vector<Message> steps;
    if (typeSource.kind == FieldSource::Kind::Typed)
        steps.emplace_back(Phrase("graph-step", "Set the Location Type pin to %1."), locationTypeName(*reading));
    else if (value.node->kind == "SetFieldsInStruct")
        steps.emplace_back(
            Phrase("graph-step", "Select the Set Members node, tick Location Type in Details, and set that pin to %1."),
            locationTypeName(*reading));
    else
        steps.emplace_back(
            Phrase("graph-step", "Break any wire into the Location Type pin (Alt+click), and set the pin to %1."),
            locationTypeName(*reading));
    if (field != Field::LiteralTransform)
        return steps;
    steps.emplace_back(
        value.type == LocationType::Actor
            ? Phrase("graph-step", "The literal is in world space and starts at the origin, so add your offset "
                                   "to the actor's Get Actor Location, and wire Get Actor Rotation into its Rotation.")
            : Phrase("graph-step",
                     "The literal is in world space and starts at the origin, so add your offset "
                     "to the mesh's Get Socket Location, and wire Get Socket Rotation into its Rotation."));
    steps.emplace_back(
        Phrase("graph-step", "Compile. The location is now taken once, and no longer follows its source."));
    return steps;
}

std::vector<double> numbersOnPin(const GraphPin& pin)
{
    static const QRegularExpression separator("[,|]");
    std::vector<double> numbers;
    for (const QString& part : toQString(pin.literal).split(separator)) {
        bool isNumber = false;
        numbers.push_back(part.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return {};
    }
    return numbers;
}

} // namespace propscope::targeting
