#pragma once

#include "core/readers/package/Tags.h"
#include "core/readers/package/blueprint/Members.h"

namespace propscope::asset {

/// The members that a Blueprint's author sees: its variables in the editor's order, then components, widgets and
/// timelines. `compiled` are the properties of the class `generated`, which may be null.
std::vector<Variable> readVariables(const Package& package, const Tags& blueprint, const Export* generated,
                                    std::vector<Variable> compiled);

} // namespace propscope::asset
