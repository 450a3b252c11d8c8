#pragma once

#include "core/base/Text.h"

namespace propscope::targeting {

/// What QJsonDocument does not tell: the keys of JSON text that may break off anywhere.
struct JsonOutline {
    std::vector<Text> topKeys;
    /// The field that is open where the text ends, as in "sourceComponent.owner.scale".
    std::string openField;
    /// The first field that an object has twice, ignoring case. QJsonDocument would keep one silently.
    std::string repeatedField;
};

JsonOutline outlineOf(Text json);

} // namespace propscope::targeting
