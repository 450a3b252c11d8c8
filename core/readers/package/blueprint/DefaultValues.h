#pragma once

#include "core/readers/package/values/ValueReader.h"

namespace propscope::asset {

/// Without what the Blueprint compiler stores for itself.
std::span<const Value> readOwnValues(const Tags& tags, ValueReader& reader, Pool& pool);
/// The class defaults of a generated class, then its components. Empty if the class defaults cannot be read.
std::span<const ObjectDefaults> readDefaults(const Package& package, const Export& generated, Pool& pool);

} // namespace propscope::asset
