#pragma once

#include "core/model/Value.h"

#include <optional>

namespace propscope {

/// A pin by its positions in the graph's nodes and in that node's pins.
struct PinLink {
    std::uint32_t node = 0;
    std::uint32_t pin = 0;
};

struct GraphPin {
    Text name;
    /// Such as "exec", "bool" or "struct".
    Text category;
    /// The class, struct or enum.
    Text type;
    /// A linked input keeps a stale literal and object, so they count only where `links` is empty.
    Text literal;
    Text object;
    std::span<const PinLink> links;
    /// The split pin that this one is a member of, by its position in the node.
    std::optional<std::uint32_t> parent;
    bool isOutput = false;
    bool isHidden = false;
    /// The literal or object is not the one that the editor gave it.
    bool isEdited = false;
    /// The node no longer has such a pin, and keeps it only for its links or literal.
    bool isOrphaned = false;
};

/// The variable, function or delegate that a node names.
struct NodeMember {
    /// The class to search upwards from. For a member of self, the Blueprint's own.
    Text owner;
    Text name;
    Guid guid;
    bool isSelf = false;
    /// A local variable or a parameter, and so no property.
    bool isLocal = false;
    bool isFunction = false;
};

struct GraphNode {
    /// Such as "K2Node_CallFunction_84".
    Text name;
    /// The node's class without `K2Node_`, such as "CallFunction" or "MakeStruct".
    Text kind;
    NodeMember member;
    /// The variable whose event a ComponentBoundEvent handles.
    Text component;
    /// Of a node that makes, breaks or changes a struct.
    Text structType;
    std::span<const GraphPin> pins;
    std::int32_t x = 0;
    std::int32_t y = 0;
    bool isDisabled = false;

    const GraphPin* pin(Text pinName) const
    {
        const auto found = std::ranges::find_if(
            pins, [pinName](const GraphPin& own) { return equalsIgnoringCase(own.name, pinName); });
        return found == pins.end() ? nullptr : &*found;
    }
};

/// Types are names or paths that Project::findType takes.
struct Graph {
    /// Names repeat within a Blueprint.
    Text name;
    Text blueprint;
    std::span<const GraphNode> nodes;

    const GraphNode& nodeAt(PinLink link) const { return nodes[link.node]; }
    const GraphPin& pinAt(PinLink link) const { return nodes[link.node].pins[link.pin]; }
};

} // namespace propscope
