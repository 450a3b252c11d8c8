#pragma once

#include "core/base/Message.h"
#include "core/model/Graph.h"
#include "core/rules/targeting/Fields.h"

#include <utility>

namespace propscope::targeting {

/// Where one member of the struct gets its value.
struct FieldSource {
    enum class Kind : std::uint8_t {
        /// That of a new struct.
        Default,
        /// From one of the two MakeTargetLocationInfoFromOwner... functions.
        Maker,
        /// Typed into a pin.
        Typed,
        /// From a wire, in whole or in part.
        Wired,
        /// From a struct that could not be followed, such as a variable.
        Unknown,
    };

    Kind kind = Kind::Default;
    /// For Typed and Wired: the node, and those of its pins that differ from the default.
    const GraphNode* node = nullptr;
    std::vector<const GraphPin*> pins;

    bool isEdited() const { return kind == Kind::Typed || kind == Kind::Wired; }
};

/// One FGameplayAbilityTargetingLocationInfo as a graph leaves it. Valid while the graph lives.
struct GraphStruct {
    const Graph* graph = nullptr;
    /// The last node that makes or changes it.
    const GraphNode* node = nullptr;
    /// The node that takes it, and the pin. Null if nothing does.
    const GraphNode* consumer = nullptr;
    const GraphPin* consumerPin = nullptr;
    std::optional<LocationType> type;
    std::array<FieldSource, kFields.size()> sources;

    FieldSource& source(Field field) { return sources[std::to_underlying(field)]; }
    const FieldSource& source(Field field) const { return sources[std::to_underlying(field)]; }
    /// The members that the graph edits although the type never reads them.
    std::vector<Field> deadFields() const;
};

/// Follows each struct back through Make, Break, Set Members, reroute nodes and split pins.
std::vector<GraphStruct> findGraphStructs(const Graph& graph);

/// Says that the edit of a dead field does nothing.
Message deadFieldMessage(const GraphStruct& value, Field field);
/// What to do about it in the Blueprint editor, in order.
std::vector<Message> deadFieldSteps(const GraphStruct& value, Field field);

/// The numbers in a pin's literal, such as `0, 0, 90`. Empty if it holds anything else.
std::vector<double> numbersOnPin(const GraphPin& pin);

} // namespace propscope::targeting
