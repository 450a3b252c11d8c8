#pragma once

#include "core/base/JsonWriter.h"
#include "core/model/Project.h"

#include <functional>

namespace propscope {

/// The list `name`, with the text that `textOf` gives for each item.
template <typename Items, typename TextOf = std::identity>
void writeTexts(JsonWriter& json, Text name, const Items& items, TextOf textOf = {})
{
    json.key(name).beginArray();
    for (const auto& item : items)
        json.value(std::invoke(textOf, item));
    json.endArray();
}

/// The fields of an entry of a `diagnostics` list. `file` is empty and `line` is zero where there is none.
void writeProblemFields(JsonWriter& json, const Problem& problem);

} // namespace propscope
