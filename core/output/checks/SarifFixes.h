#pragma once

#include "core/output/checks/SarifPlaces.h"
#include "core/workspace/editing/FixPlacer.h"

namespace propscope::checks {

/// In a SARIF message, square brackets make a link.
std::string withoutLinks(Text message);

/// These two write a field of a result, unless the problem has nothing for it.
void writeRelatedLocations(JsonWriter& json, const Problem& problem, SarifPlaces& places);
void writeSarifFixes(JsonWriter& json, const Problem& problem, FixPlacer& placer, SarifPlaces& places);

} // namespace propscope::checks
