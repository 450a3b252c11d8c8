#pragma once

#include "core/readers/package/Tags.h"
#include "core/readers/package/blueprint/Members.h"

namespace propscope::asset {

/// The members that a Blueprint's author sees: its variables in the editor's order, then components, widgets and
/// timelines. `compiled` are the properties of its generated class, and `defaults` its class defaults.
std::vector<Variable> readVariables(const Package& package, const Tags& blueprint, std::span<const Value> defaults,
                                    std::vector<Variable> compiled);

} // namespace propscope::asset
