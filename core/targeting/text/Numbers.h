#pragma once

#include "core/targeting/Scene.h"

class QLocale;

namespace propscope::targeting {

/// Far beyond any world, and small enough that no chain of transforms overflows.
inline constexpr double kLargestNumber = 1e15;

/// These name `field` in their errors, and refuse NaN, infinity and what is beyond kLargestNumber.
Result<double> checkedNumber(double number, Text field);
Result<double> parseNumber(Text text, Text field);
/// A point is always a decimal mark. So is a comma, unless in `locale` it could be grouping thousands.
Result<double> parseTypedNumber(Text text, Text field, const QLocale& locale);
/// Normalises x, y, z, w.
Result<Rotator> checkedQuaternion(const std::array<double, 4>& parts, Text field);
bool isUsable(const Placement& placement);

/// As printf's %f, but never "-0".
std::string fixedNumber(double number, int decimals = 6);
/// Without trailing zeros.
std::string shortNumber(double number, int decimals = 6);

/// The start of the user's text, short enough to quote in a message.
std::string excerptOf(Text text);

} // namespace propscope::targeting
