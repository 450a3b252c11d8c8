#pragma once

#include "core/output/stream/Rows.h"

namespace propscope::report {

void writeJsonReport(const Project& project, const ReportOptions& options, ReportStream& stream);

} // namespace propscope::report
