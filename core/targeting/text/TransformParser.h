#pragma once

#include "core/targeting/text/RowParser.h"

namespace propscope::targeting {

/// Reads every TextForm but C++, and the literal of a whole struct. Rows that the text does not speak of keep their
/// values from `base`. A lone vector goes to `vectorRow`. Errors name `field`.
Result<Placement> parseTransform(Text text, Text field, const Placement& base = {}, Row vectorRow = Row::Location);

/// Whether the text lists members of FGameplayAbilityTargetingLocationInfo.
bool spellsStruct(Text text);

/// Reads the whole struct. Text holds only a path for an actor or component, so one that is not None keeps its
/// transforms from `base`.
Result<Scene> parseStruct(Text text, const Scene& base = {});

} // namespace propscope::targeting
