#pragma once

#include "core/model/Project.h"

namespace propscope {

/// A stored value on one line, in the editor's words: enumerators and the members of Blueprint structs have their
/// labels, and references their short names. `property` may be null.
std::string shownValue(const Project& project, const Property* property, const Value& value);

/// A C++ expression without the spelling that an editor would not show: 0.8 for `0.8f`, Fast for `EMode::Fast`.
std::string shownExpression(const Property& property, Text expression);

/// What zeroed memory means for the property. Empty for a struct, whose members have defaults of their own.
Text shownZero(const Property& property);

} // namespace propscope
