#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// Writes the JSON that resources/report/data.js reads, safe to stand inside a script element.
void writePageData(const Contents& contents, ReportStream& stream);

} // namespace propscope::report
