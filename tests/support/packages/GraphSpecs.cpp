#include "tests/support/packages/GraphSpecs.h"

#include "tests/support/packages/StructWriter.h"

namespace propscope::test {
namespace {

QByteArray pinReference(int node, const std::string& pin)
{
    return wordOf(0) + wordOf(node) + bytesOf(guidOf(pin));
}

QByteArray pinOf(PackageWriter& package, const PinSpec& pin, int node, const std::vector<QByteArray>& links)
{
    const PackageFormat& format = package.format();
    const QByteArray null = wordOf(1);
    QByteArray bytes = pinReference(node, pin.name) + wordOf(node) + bytesOf(guidOf(pin.name));
    bytes += format.framework >= 31 ? package.name(pin.name) : stringOf(pin.name);
    bytes += package.text("Label") + zeros(format.engine5Main >= 50 ? 4 : 0) + stringOf("") +
             static_cast<char>(pin.isOutput);
    bytes += pinTypeOf(package, {.type = pin.structType.empty() ? TypeSpec() : TypeSpec{"struct", pin.structType}});
    bytes += stringOf(pin.literal) + stringOf("") + wordOf(0) + package.text("") + wordOf(links.size());
    for (const QByteArray& link : links)
        bytes += link;
    return bytes + wordOf(0) + (pin.parent.empty() ? null : pinReference(node, pin.parent)) + null + zeros(20);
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
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const NodeSpec& node = graph.nodes[at];
        QByteArray pins = wordOf(node.pins.size() + (node.isDamaged ? 1 : 0));
        for (const PinSpec& pin : node.pins) {
            std::vector<QByteArray> links;
            for (const LinkSpec& link : graph.links) {
                if (link.fromNode == at && link.fromPin == pin.name)
                    links.push_back(pinReference(nodes[link.toNode], link.toPin));
                if (link.toNode == at && link.toPin == pin.name)
                    links.push_back(pinReference(nodes[link.fromNode], link.fromPin));
            }
            pins += pinOf(package, pin, nodes[at], links);
        }
        package.setData(nodes[at], nodeTagsOf(package, node), pins);
    }
}

} // namespace propscope::test
