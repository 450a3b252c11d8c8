#pragma once

#include "core/readers/savedreport/SavedReportReader.h"

#include <QString>

namespace propscope {

bool isSavedReportFile(const QString& path);
/// The error names the file.
std::expected<SavedReport, Message> readSavedReportFile(const QString& path);

} // namespace propscope
