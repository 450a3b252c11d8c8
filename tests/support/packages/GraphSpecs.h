#pragma once

#include <string>
#include <vector>

namespace propscope::test {

class PackageWriter;

struct PinSpec {
    std::string name;
    /// The path of a struct. Without one the pin is a float.
    std::string structType;
    bool isOutput = false;
    std::string literal;
    /// The name of the split pin that it is a part of.
    std::string parent;
};

struct NodeSpec {
    /// Without `K2Node_`.
    std::string kind;
    /// The variable, function or delegate. Its GUID is guidOf(guidSeed), or else guidOf(member).
    std::string member;
    /// The path of the member's class. Empty for self.
    std::string owner;
    std::string structType;
    std::vector<PinSpec> pins;
    std::string guidSeed;
    bool isLocal = false;
    bool isDisabled = false;
    /// Its pins are cut short.
    bool isDamaged = false;
};

/// Nodes go by their position in the graph, and pins by name.
struct LinkSpec {
    std::size_t fromNode = 0;
    std::string fromPin;
    std::size_t toNode = 0;
    std::string toPin;
};

struct GraphSpec {
    std::string name = "EventGraph";
    std::vector<NodeSpec> nodes;
    std::vector<LinkSpec> links;
};

void writeGraph(PackageWriter& package, const GraphSpec& graph, int blueprint);

} // namespace propscope::test
