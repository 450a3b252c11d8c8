#pragma once

#include "core/model/Project.h"

namespace propscope::ui {

/// Stands in for source that cannot be shown: declarations, written out in the manner of a header.
struct Outline {
    std::string text;
    /// The line of the text that shows what was asked for.
    Line marked;
};

/// `member` is "Name", "Type::Name" or "Type", and wins over the location's line.
Outline outlineOf(const Project& project, Location location, Text member);

} // namespace propscope::ui
