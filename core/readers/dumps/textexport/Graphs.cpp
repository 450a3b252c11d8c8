#include "core/readers/dumps/textexport/Graphs.h"

#include "core/readers/dumps/textexport/Values.h"

#include <set>

namespace propscope::t3d {
namespace {

using asset::FunctionFlag;

asset::PinContainer containerOf(Text structure, Text prefix)
{
    using enum asset::PinContainer;
    static constexpr std::pair<Text, asset::PinContainer> containers[] = {{"Array", Array}, {"Set", Set}, {"Map", Map}};
    const Text named = fieldOf(structure, concat(prefix, "ContainerType"));
    for (const auto& [name, container] : containers) {
        // Until UE 4.16 each had a bool of its own.
        if (named == name || isTrue(fieldOf(structure, concat(prefix, "bIs", name))))
            return container;
    }
    return None;
}

asset::PinValue readPinValue(Text structure, Text prefix)
{
    return {.category = stringOf(fieldOf(structure, concat(prefix, "Category"))),
            .subCategory = stringOf(fieldOf(structure, concat(prefix, "SubCategory"))),
            .object = pathOf(fieldOf(structure, concat(prefix, "SubCategoryObject")))};
}

/// Events that the editor puts in a new Blueprint, greyed out, are not compiled.
bool isDisabled(const Object& node)
{
    return node.value("EnabledState").ends_with("Disabled") ||
           equalsIgnoringCase(node.value("bIsNodeEnabled"), "False");
}

enum class PinSide : std::uint8_t { Inputs, Outputs };

/// A function's inputs are the pins of its entry node, and its outputs those of a result node.
void addParameters(asset::Function& function, const Object& node, PinSide side)
{
    for (const Field& pin : node.all("Pin")) {
        const asset::PinType type = readPinType(pin.value, "PinType.");
        asset::Variable parameter{
            .name = stringOf(fieldOf(pin.value, "PinName")), .type = spell(type), .flags = PropertyFlag::Parm};
        const bool isPartOfSplitPin = !fieldOf(pin.value, "ParentPin").empty();
        if (type.value.category == "exec" || parameter.name == "OutputDelegate" || isPartOfSplitPin ||
            isTrue(fieldOf(pin.value, "bOrphanedPin")))
            continue;
        if (side == PinSide::Outputs || isTrue(fieldOf(pin.value, "PinType.bIsReference")))
            parameter.flags |= PropertyFlag::OutParm;
        if (side == PinSide::Inputs && isTrue(fieldOf(pin.value, "PinType.bIsConst")))
            parameter.flags |= PropertyFlag::ConstParm;
        if (side == PinSide::Outputs && parameter.name == "ReturnValue")
            parameter.flags |= PropertyFlag::ReturnParm;
        function.variables.push_back(std::move(parameter));
    }
}

/// The entries that the compiler writes for an entry node's or custom event's settings.
asset::Metadata functionMetadata(const Object& node)
{
    const Text settings = node.value("MetaData");
    const auto isTicked = [&](Text key) { return isTrue(fieldOf(settings, key)) || isTrue(node.value(key)); };
    asset::Metadata metadata;
    if (isTicked("bCallInEditor"))
        metadata.push_back({"CallInEditor", "true"});
    if (isTicked("bIsDeprecated"))
        metadata.push_back({"DeprecatedFunction", "true"});
    for (const Text key : {"Category", "ToolTip"}) {
        if (std::string text = stringOf(fieldOf(settings, key)); !text.empty())
            metadata.push_back({std::string(key), std::move(text)});
    }
    return metadata;
}

const Object* firstNodeOfClass(const Object& graph, Text className)
{
    for (const auto& [name, node] : graph.children) {
        if (node->className() == className)
            return node;
    }
    return nullptr;
}

/// Only listed graphs count: the export also holds those that the compiler made.
class GraphReader {
public:
    GraphReader(const Object& blueprint, Pool& pool) : m_blueprint(blueprint), m_pool(pool) {}

    Graphs read()
    {
        for (const Field& listed : m_blueprint.all("FunctionGraphs"))
            readFunctionGraph(listed.value);
        for (const Field& implemented : m_blueprint.all("ImplementedInterfaces")) {
            for (const Text listed : itemsOf(fieldOf(implemented.value, "Graphs")))
                readFunctionGraph(listed);
        }
        for (const Field& listed : m_blueprint.all("UbergraphPages")) {
            if (const Object* graph = takeGraph(listed.value))
                readEventGraph(*graph);
        }
        std::ranges::sort(m_graphs.functions, {}, &FunctionDecl::line);
        return std::move(m_graphs);
    }

private:
    /// Null for a graph that is missing or was read already.
    const Object* takeGraph(Text reference)
    {
        const auto found = m_blueprint.children.find(objectNameOf(reference));
        if (found == m_blueprint.children.end()) {
            m_graphs.complete = false;
            return nullptr;
        }
        return m_read.insert(found->second).second ? found->second : nullptr;
    }

    asset::Function functionAt(const Object& entry, std::string name, asset::FunctionFlags flags)
    {
        if (entry.value("Pin").empty())
            m_graphs.complete = false;
        asset::Function function{
            .name = std::move(name), .metadata = functionMetadata(entry), .flags = flags, .line = entry.line};
        addParameters(function, entry, PinSide::Inputs);
        return function;
    }

    void readFunctionGraph(Text reference)
    {
        const Object* graph = takeGraph(reference);
        const Object* entry = graph ? firstNodeOfClass(*graph, "K2Node_FunctionEntry") : nullptr;
        if (!entry)
            return;
        const auto flags =
            asset::FunctionFlags::fromBits(numberOf<std::uint32_t>(entry->value("ExtraFlags")).value_or(0));
        asset::Function function = functionAt(*entry, graph->name, flags);
        if (const Object* result = firstNodeOfClass(*graph, "K2Node_FunctionResult"))
            addParameters(function, *result, PinSide::Outputs);
        m_graphs.functions.push_back(toDeclaration(function, m_pool));
    }

    /// Recursion is as deep as the blocks are nested, which the parser bounds.
    void readEventGraph(const Object& graph)
    {
        for (const auto& [name, node] : graph.children) {
            if (isDisabled(*node))
                continue;
            const Text kind = node->className();
            if (kind == "K2Node_CustomEvent")
                addEvent(*node, node->value("CustomFunctionName"), FunctionFlag::BlueprintCallable);
            else if (kind == "K2Node_Event")
                addEvent(*node, fieldOf(node->value("EventReference"), "MemberName"), FunctionFlag::Event);
            else if (kind == "K2Node_ComponentBoundEvent")
                addBoundEvent(*node);
            else
                readEventGraph(*node);
        }
    }

    void addEvent(const Object& node, Text name, asset::FunctionFlags flags)
    {
        if (!name.empty())
            m_graphs.functions.push_back(toDeclaration(functionAt(node, stringOf(name), flags), m_pool));
    }

    void addBoundEvent(const Object& node)
    {
        const Text handler = node.value("CustomFunctionName");
        m_graphs.boundEvents.push_back({.variable = m_pool.keep(stringOf(node.value("ComponentPropertyName"))),
                                        .delegate = m_pool.keep(stringOf(node.value("DelegatePropertyName"))),
                                        .handler = m_pool.keep(stringOf(handler))});
        addEvent(node, handler, {});
    }

    const Object& m_blueprint;
    Pool& m_pool;
    std::set<const Object*> m_read;
    Graphs m_graphs;
};

} // namespace

asset::PinType readPinType(Text structure, Text prefix)
{
    return {.value = readPinValue(structure, concat(prefix, "Pin")),
            .mapped = readPinValue(fieldOf(structure, concat(prefix, "PinValueType")), "Terminal"),
            .container = containerOf(structure, prefix)};
}

Graphs readGraphs(const Object& blueprint, Pool& pool)
{
    return GraphReader(blueprint, pool).read();
}

} // namespace propscope::t3d
