#pragma once

#include "core/output/Report.h"

#include <QByteArray>

namespace propscope::test {

/// These two end the test run if they fail.
QByteArray reportOf(const Project& project, const ReportOptions& options = {.format = ReportFormat::Json});
/// Opens a JSON report from a file, as a user would.
ProjectPtr reopened(const QByteArray& json);

} // namespace propscope::test
