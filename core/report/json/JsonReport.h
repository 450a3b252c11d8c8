#pragma once

#include "core/report/stream/Rows.h"

namespace propscope::report {

void writeJsonReport(Contents contents, ReportStream& stream);

} // namespace propscope::report
