#pragma once

#include "core/rules/targeting/StructFlow.h"

namespace propscope::targeting {

/// The few nodes that make one struct, laid out to flow from top to bottom.
struct NodeSketch {
    struct Box {
        std::string title;
        /// What is typed into its pins, such as "B = 200".
        std::string detail;
        int row = 0;
        int lane = 0;
        /// It feeds only an edit that is never read.
        bool isDead = false;
    };
    struct Wire {
        std::size_t from = 0;
        std::size_t to = 0;
        /// The pin that it ends in, where that matters.
        std::string label;
        bool isDead = false;
    };

    std::vector<Box> boxes;
    std::vector<Wire> wires;
};

NodeSketch sketchOf(const GraphStruct& value);
/// "Get Range", "WaitTargetData".
std::string nodeTitle(const GraphNode& node);

} // namespace propscope::targeting
