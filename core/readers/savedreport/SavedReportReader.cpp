#include "core/readers/savedreport/SavedReportReader.h"

namespace propscope {

bool looksLikeSavedReport(Text)
{
    return false;
}
std::expected<SavedReport, Message> readSavedReport(Text)
{
    return {};
}

} // namespace propscope
