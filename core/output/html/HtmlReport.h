#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

/// One file that needs nothing else: resources/report/page.html with its style, scripts and data filled in.
void writeHtmlReport(const Contents& contents, ReportStream& stream);

} // namespace propscope::report
