#pragma once

#include "core/base/Pool.h"
#include "core/readers/package/Package.h"

namespace propscope::asset {

/// The class defaults of a generated class, then its components. Empty if the class defaults cannot be read.
std::span<const ObjectDefaults> readDefaults(const Package& package, const Export& generated, Pool& pool);

} // namespace propscope::asset
