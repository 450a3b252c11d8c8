#pragma once

#include "core/model/Diagnostic.h"
#include "core/model/EngineVersion.h"
#include "core/readers/package/Cursor.h"
#include "core/readers/package/Versions.h"

#include <expected>

namespace propscope::asset {

struct Table {
    std::int32_t count = 0;
    std::int32_t offset = 0;
};

/// The start of a package, as far as it is needed.
struct Summary {
    Versions versions;
    Table names;
    Table softPaths;
    Table exports;
    Table imports;
    std::int32_t metadataOffset = 0;
    std::optional<EngineVersion> savedBy;
};

bool hasPackageMagic(Text head);
/// A package ends as it begins, so one that does not was cut short or zeroed.
bool endsWithPackageMagic(Cursor whole);
/// Refuses cooked packages and versions whose layout is not known. Damage is left in the cursor's file.
std::expected<Summary, Diagnostic> readSummary(Cursor in);

} // namespace propscope::asset
