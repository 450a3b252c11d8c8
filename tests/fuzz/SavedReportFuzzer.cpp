#include "core/link/Linker.h"
#include "core/output/Report.h"
#include "core/readers/savedreport/SavedReportReader.h"

#include <QBuffer>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace propscope;
    auto report = readSavedReport({reinterpret_cast<const char*>(data), size});
    if (!report)
        return 0;
    // A report can hold declarations that no reader would make, so they go through linking and the rules too.
    const ProjectPtr project = linkProject({.version = report->version}, std::move(report->files));
    for (const ReportFormat format : {ReportFormat::Json, ReportFormat::Html}) {
        QBuffer output;
        output.open(QIODevice::WriteOnly);
        if (!writeReport(*project, {.format = format, .jobs = 1}, output))
            std::abort();
    }
    return 0;
}
