#pragma once

#include "core/base/JsonWriter.h"
#include "core/workspace/editing/FixPlacer.h"

namespace propscope::checks {

/// The `artifactLocation` field for a path below the opened folder.
void writeArtifactLocation(JsonWriter& json, Text path);
/// In a SARIF message, square brackets make a link.
std::string withoutLinks(Text message);

/// These two write a field of a result, unless the problem has nothing for it.
void writeRelatedLocations(JsonWriter& json, const Problem& problem);
void writeSarifFixes(JsonWriter& json, const Problem& problem, FixPlacer& placer);

} // namespace propscope::checks
