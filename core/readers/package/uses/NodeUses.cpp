#include "core/readers/package/uses/NodeUses.h"

namespace propscope::asset {
namespace {

UseKind kindOfUse(const GraphNode& node)
{
    static constexpr std::pair<Text, UseKind> kinds[] = {
        {"VariableGet", UseKind::Get},     {"VariableSet", UseKind::Set},          {"AddDelegate", UseKind::Bind},
        {"AssignDelegate", UseKind::Bind}, {"ComponentBoundEvent", UseKind::Bind}, {"ActorBoundEvent", UseKind::Bind},
        {"CallDelegate", UseKind::Call},   {"PropertyAccess", UseKind::Binding},   {"Event", UseKind::Pin},
        {"CreateDelegate", UseKind::Pin}};
    for (const auto& [name, kind] : kinds) {
        if (name == node.kind)
            return kind;
    }
    return node.member.isFunction ? UseKind::Call : UseKind::Pin;
}

class NodeUses {
public:
    NodeUses(const Graph& graph, const GraphNode& node, FileUses& contents)
        : m_graph(graph), m_node(node), m_contents(contents), m_isInUse(node.pins.size())
    {
        for (std::size_t i = 0; i < node.pins.size(); ++i) {
            const GraphPin& pin = node.pins[i];
            if (pin.links.empty() && (pin.isOutput || !pin.isEdited))
                continue;
            // A split pin is in use if any of its parts is.
            for (std::optional<std::size_t> at = i; at && !m_isInUse[*at]; at = node.pins[*at].parent)
                m_isInUse[*at] = true;
        }
    }

    void addAll()
    {
        const NodeMember& member = m_node.member;
        // The editor puts disabled events into every new graph.
        const bool isPlaceholder = m_node.kind == "Event" && m_node.isDisabled;
        if (!member.name.empty() && !member.isLocal && !isPlaceholder)
            add(kindOfUse(m_node), member.owner, member.name).guid = member.guid;
        if (!m_node.component.empty())
            add(UseKind::Pin, m_graph.blueprint, m_node.component);
        const Text madeClass = classOfClassPin();
        for (std::size_t i = 0; i < m_node.pins.size(); ++i) {
            const GraphPin& pin = m_node.pins[i];
            addAttribute(pin);
            if (pin.category != "exec" && (m_isInUse[i] || m_node.kind == "SetFieldsInStruct"))
                addMemberPin(pin, madeClass);
        }
    }

private:
    Use& add(UseKind kind, Text owner, Text member)
    {
        return m_contents.uses.emplace_back(Use{
            .kind = kind, .owner = owner, .member = member, .place = m_graph.name, .graph = &m_graph, .node = &m_node});
    }

    /// Of a node that has a pin for some of that class's properties.
    Text classOfClassPin() const
    {
        static constexpr Text kinds[] = {"GetClassDefaults",      "SpawnActorFromClass", "CreateWidget",
                                         "GenericCreateObject",   "AddComponentByClass", "LatentAbilityCall",
                                         "LatentGameplayTaskCall"};
        const GraphPin* pin = std::ranges::find(kinds, m_node.kind) == std::end(kinds) ? nullptr : m_node.pin("Class");
        if (!pin)
            return {};
        return pin->links.empty() ? pin->object : m_graph.pinAt(pin->links.front()).type;
    }

    void addMemberPin(const GraphPin& pin, Text madeClass)
    {
        Use* use = nullptr;
        if (pin.parent) {
            const GraphPin& whole = m_node.pins[*pin.parent];
            use = &add(UseKind::Pin, whole.type, pin.name.substr(std::min(whole.name.size() + 1, pin.name.size())));
            // A struct with a break function of its own is split into that function's outputs.
            use->countsOnlyIfFound = true;
        } else if (!m_node.structType.empty() && pin.type != m_node.structType) {
            use = &add(UseKind::Pin, m_node.structType, pin.name);
        } else if (!madeClass.empty() && pin.name != "Class" && pin.isOutput == (m_node.kind == "GetClassDefaults")) {
            use = &add(UseKind::Pin, madeClass, pin.name);
            use->countsOnlyIfFound = true;
        }
        if (use && pin.links.empty() && !pin.isOutput && !pin.literal.empty())
            use->value = &m_contents.pool.keepOne(Value{.text = pin.literal, .form = ValueForm::String});
    }

    /// Reads `(AttributeName="Health",Attribute=/Script/Game.HealthSet:Health,...)`.
    void addAttribute(const GraphPin& pin)
    {
        if (!pin.type.ends_with(".GameplayAttribute") || !pin.links.empty())
            return;
        const std::size_t start = pin.literal.find('/');
        if (start == Text::npos)
            return;
        Text member = pin.literal.substr(start);
        member = member.substr(0, member.find_first_of(",)'\""));
        if (const Text owner = takeUntil(member, ':'); !member.empty())
            add(UseKind::Pin, owner, member);
    }

    const Graph& m_graph;
    const GraphNode& m_node;
    FileUses& m_contents;
    /// For each pin: it is linked, or a literal was typed into it.
    std::vector<bool> m_isInUse;
};

} // namespace

void addNodeUses(const Graph& graph, FileUses& contents)
{
    for (const GraphNode& node : graph.nodes)
        NodeUses(graph, node, contents).addAll();
}

} // namespace propscope::asset
