#pragma once

#include "core/output/stream/Rows.h"

/// The formats that are one line a property.
namespace propscope::report {

void writePlainReport(const Contents& contents, ReportStream& stream);
void writeMarkdownReport(const Contents& contents, ReportStream& stream);
void writeCsvReport(const Contents& contents, ReportStream& stream);

} // namespace propscope::report
