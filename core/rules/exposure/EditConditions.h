#pragma once

#include "core/model/EngineVersion.h"

namespace propscope {

inline constexpr EngineVersion kLastWithoutFunctionConditions{5, 1};

/// The names in an EditCondition that have to be members: not literals, `Enum::Value`, calls, or what follows a dot.
std::vector<Text> memberNamesInCondition(Text condition);

} // namespace propscope
