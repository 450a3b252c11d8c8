#include "tests/support/packages/GraphSpecs.h"

#include "tests/support/packages/StructWriter.h"

namespace propscope::test {
namespace {

QByteArray pinReference(int node, const std::string& pin)
{
    return wordOf(0) + wordOf(node) + bytesOf(guidOf(pin));
}

QByteArray typeOfPin(PackageWriter& package, const PinSpec& pin)
{
    return pinTypeOf(package, {.type = pin.structType.empty() ? TypeSpec() : TypeSpec{"struct", pin.structType}});
}

/// The node and the pin at the other end of each.
std::vector<std::pair<std::size_t, std::string>> linksOf(const GraphSpec& graph, std::size_t node, const PinSpec& pin)
{
    std::vector<std::pair<std::size_t, std::string>> ends;
    for (const LinkSpec& link : graph.links) {
        if (link.fromNode == node && link.fromPin == pin.name)
            ends.emplace_back(link.toNode, link.toPin);
        if (link.toNode == node && link.toPin == pin.name)
            ends.emplace_back(link.fromNode, link.fromPin);
    }
    return ends;
}

QByteArray pinOf(PackageWriter& package, const PinSpec& pin, int node, const std::vector<QByteArray>& links)
{
    const PackageFormat& format = package.format();
    const QByteArray null = wordOf(1);
    QByteArray bytes = pinReference(node, pin.name) + wordOf(node) + bytesOf(guidOf(pin.name));
    bytes += format.framework >= 31 ? package.name(pin.name) : stringOf(pin.name);
    bytes += package.text("Label") + zeros(format.engine5Main >= 50 ? 4 : 0) + stringOf("") +
             static_cast<char>(pin.isOutput);
    bytes += typeOfPin(package, pin);
    bytes += stringOf(pin.literal) + stringOf("") + wordOf(0) + package.text("") + wordOf(links.size());
    for (const QByteArray& link : links)
        bytes += link;
    return bytes + wordOf(0) + (pin.parent.empty() ? null : pinReference(node, pin.parent)) + null + zeros(20);
}

/// Up to UE 4.12 each pin is an export. Gives each node's `Pins` tag.
std::vector<QByteArray> writePinExports(PackageWriter& package, const GraphSpec& graph, const std::vector<int>& nodes)
{
    std::map<std::pair<std::size_t, std::string>, int> exports;
    std::vector<QByteArray> pinTags;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        std::vector<int> pins;
        for (const PinSpec& pin : graph.nodes[at].pins) {
            pins.push_back(package.addExport("/Script/Engine.EdGraphPin", "Pin" + pin.name, nodes[at]));
            exports[{at, pin.name}] = pins.back();
        }
        pinTags.push_back(package.objectsTag("Pins", pins));
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        for (const PinSpec& pin : graph.nodes[at].pins) {
            std::vector<int> links;
            for (const auto& [node, name] : linksOf(graph, at, pin))
                links.push_back(exports.at({node, name}));
            QByteArray tags = package.stringTag("PinName", pin.name);
            tags += package.tag("PinType", {"StructProperty", "EdGraphPinType"}, typeOfPin(package, pin));
            if (pin.isOutput)
                tags += package.tag("Direction", {"ByteProperty", "EEdGraphPinDirection"}, package.name("EGPD_Output"));
            tags += package.stringTag("DefaultValue", pin.literal);
            package.setData(exports.at({at, pin.name}), tags + package.objectsTag("LinkedTo", links));
        }
    }
    return pinTags;
}

QByteArray nodeTagsOf(PackageWriter& package, const NodeSpec& node)
{
    QByteArray tags;
    if (!node.member.empty()) {
        QByteArray reference = package.nameTag("MemberName", node.member);
        reference += package.guidTag("MemberGuid", guidOf(node.guidSeed.empty() ? node.member : node.guidSeed));
        reference += (node.isLocal         ? stringValue("MemberScope", "Function")
                      : node.owner.empty() ? boolValue("bSelfContext", true)
                                           : objectValue("MemberParent", node.owner))(package);
        const Text key = node.kind.starts_with("Variable") ? "VariableReference"
                         : node.kind.ends_with("Delegate") ? "DelegateReference"
                                                           : "FunctionReference";
        tags += package.structTag(key, "MemberReference", reference);
    }
    if (!node.structType.empty())
        tags += objectValue("StructType", node.structType)(package);
    if (node.isDisabled)
        tags += enumValue("EnabledState", "ENodeEnabledState", "ENodeEnabledState::Disabled")(package);
    return tags;
}

} // namespace

void writeGraph(PackageWriter& package, const GraphSpec& graph, int blueprint)
{
    const int self = package.addExport("/Script/Engine.EdGraph", graph.name, blueprint);
    std::vector<int> nodes;
    for (const NodeSpec& node : graph.nodes) {
        const std::string name = concat("K2Node_", node.kind, "_", std::to_string(nodes.size()));
        nodes.push_back(package.addExport("/Script/BlueprintGraph.K2Node_" + node.kind, name, self));
    }
    package.setData(self, package.objectsTag("Nodes", nodes));
    if (package.format().blueprints < 4) {
        for (std::size_t at = 0; const QByteArray& pins : writePinExports(package, graph, nodes)) {
            package.setData(nodes[at], nodeTagsOf(package, graph.nodes[at]) + pins);
            ++at;
        }
        return;
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const NodeSpec& node = graph.nodes[at];
        QByteArray pins = wordOf(node.pins.size() + (node.isDamaged ? 1 : 0));
        for (const PinSpec& pin : node.pins) {
            std::vector<QByteArray> links;
            for (const auto& [other, name] : linksOf(graph, at, pin))
                links.push_back(pinReference(nodes[other], name));
            pins += pinOf(package, pin, nodes[at], links);
        }
        package.setData(nodes[at], nodeTagsOf(package, node), pins);
    }
}

} // namespace propscope::test
